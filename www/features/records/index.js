// Personal bests, history, unfinished games, and moving all of them to another browser.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./records.js'),
  labels: { records: 'Records' },
  translations: () => import('./labels.js'),
  actions: { records: { at: ['menu'] }, import: {}, export: {} },
};
