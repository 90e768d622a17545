// Opens whatever a player brings: a replay, a challenge, a fumen or an export.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./open.js'),
  strings: { en: { open: 'Open' }, 'zh-Hans': { open: '打开' }, 'zh-Hant': { open: '開啟' }, ja: { open: '開く' } },
  actions: { open: { at: ['menu'], order: 1 }, read: {} },
};
