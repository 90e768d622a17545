// The buttons' strings in the other languages, model-translated.

export default { 'zh-Hans': { watch: '观看回放' }, 'zh-Hant': { watch: '觀看重播' }, ja: { watch: 'リプレイを見る' } };
