// Personal bests, history, unfinished games, and moving all of them to another browser.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./records.js'),
  strings: {
    en: { records: 'Records' },
    'zh-Hans': { records: '记录' },
    'zh-Hant': { records: '紀錄' },
    ja: { records: '記録' },
  },
  actions: { records: { at: ['menu'] }, import: {} },
};
