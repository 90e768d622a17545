// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': { online: '在线对战', 'about.online': '建个房间，把链接发给好友。' },
  'zh-Hant': { online: '線上對戰', 'about.online': '開個房間，把連結傳給好友。' },
  ja: { online: 'オンライン', 'about.online': 'ルームを作ってリンクを送ろう。' },
};
