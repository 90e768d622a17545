// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': {
    'share.fumen': '复制为 fumen',
  },
  'zh-Hant': {
    'share.fumen': '複製為 fumen',
  },
  ja: {
    'share.fumen': 'テト譜をコピー',
  },
};
