// Gets a game out of the page: as a link, a challenge, a file or a fumen.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./share.js'),
  strings: {
    en: {
      'share.link': 'Copy link',
      'share.code': 'Copy code',
      'share.challenge': 'Challenge a friend',
      'share.download': 'Download',
      'share.fumen': 'Copy as fumen',
    },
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
  },
  actions: {
    copyReplay: { at: ['share'], label: ({ linked }) => (linked ? 'share.link' : 'share.code') },
    challenge: { at: ['share'], label: 'share.challenge', when: (_, { linked }) => linked },
    download: { at: ['share'], label: 'share.download' },
    copyFumen: {
      at: ['pause', 'replay'],
      label: 'share.fumen',
      // A fumen is ten columns wide. A paused game that is ranked keeps its field hidden.
      when: ({ setup: { rules, rank }, replay }) => rules.width === 10 && !rules.classic && Boolean(replay || !rank),
    },
  },
};
