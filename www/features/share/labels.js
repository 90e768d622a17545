// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': {
    'share.link': '复制链接',
    'share.code': '复制回放码',
    'share.challenge': '挑战好友',
    'share.download': '下载',
    'share.fumen': '复制为 fumen',
  },
  'zh-Hant': {
    'share.link': '複製連結',
    'share.code': '複製重播碼',
    'share.challenge': '挑戰好友',
    'share.download': '下載',
    'share.fumen': '複製為 fumen',
  },
  ja: {
    'share.link': 'リンクをコピー',
    'share.code': 'コードをコピー',
    'share.challenge': '友達に挑戦状',
    'share.download': 'ダウンロード',
    'share.fumen': 'テト譜をコピー',
  },
};
