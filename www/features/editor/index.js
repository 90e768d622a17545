// Paints boards and puzzles, a page at a time, and reads and writes them as fumens.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./editor.js'),
  labels: { editor: 'Editor', 'about.editor': 'Paint your own.' },
  translations: () => import('./labels.js'),
  actions: { editor: { at: ['learn'], order: 3, icon: '0004004004008880' } },
};
