// The buttons' strings in the other languages, model-translated.

export default { 'zh-Hans': { settings: '设置' }, 'zh-Hant': { settings: '設定' }, ja: { settings: '設定' } };
