// The buttons' strings in the other languages, model-translated.

export default { 'zh-Hans': { open: '打开' }, 'zh-Hant': { open: '開啟' }, ja: { open: '開く' } };
