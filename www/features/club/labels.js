// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': { club: '好友排行榜', 'about.club': '给好友们的链接排名。' },
  'zh-Hant': { club: '好友排行榜', 'about.club': '幫好友們的連結排名。' },
  ja: { club: 'クラブ順位表', 'about.club': '仲間のリンクを順位表に。' },
};
