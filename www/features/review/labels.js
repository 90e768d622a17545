// The buttons' strings in the other languages, model-translated.

export default { 'zh-Hans': { review: '复盘' }, 'zh-Hant': { review: '覆盤' }, ja: { review: '振り返り' } };
