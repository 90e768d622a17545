// The buttons' strings in the other languages, model-translated.

export default { 'zh-Hans': { records: '记录' }, 'zh-Hant': { records: '紀錄' }, ja: { records: '記録' } };
