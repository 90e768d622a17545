// All but the English are model-translated.

export default {
  en: {
    'fullScreen.refused': 'The browser refused full screen. Press it again.',
  },
  'zh-Hans': {
    'fullScreen.refused': '浏览器拒绝了全屏。请再按一次。',
  },
  'zh-Hant': {
    'fullScreen.refused': '瀏覽器拒絕了全螢幕。請再按一次。',
  },
  ja: {
    'fullScreen.refused': 'ブラウザが全画面表示を拒否しました。もう一度押してください。',
  },
};
