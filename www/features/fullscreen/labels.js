// The buttons' strings in the other languages, model-translated.

export default { 'zh-Hans': { fullScreen: '全屏' }, 'zh-Hant': { fullScreen: '全螢幕' }, ja: { fullScreen: '全画面' } };
