// The settings screen: look, handling and bindings.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./settings.js'),
  strings: {
    en: { settings: 'Settings' },
    'zh-Hans': { settings: '设置' },
    'zh-Hant': { settings: '設定' },
    ja: { settings: '設定' },
  },
  actions: { settings: { at: ['menu', 'ready', 'pause'], order: 2 } },
};
