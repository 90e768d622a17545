// Paints boards and puzzles, a page at a time, and reads and writes them as fumens.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'editor'>} */
export default {
  load: () => import('./editor.jsx'),
  usesTables: true,
  actions: { editor: { at: ['analyse'], order: 3, address: 'editor', icon: '0004004004008880' } },
};
