// Paints boards and puzzles, a page at a time, and reads and writes them as fumens.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'editor'>} */
export default {
  load: () => import('./editor.jsx'),
  usesTables: true,
  actions: { editor: { at: ['learn'], order: 3, icon: '0004004004008880' } },
};
