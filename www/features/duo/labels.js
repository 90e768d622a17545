// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': { duo: '双人同屏', 'about.duo': '一个键盘，或两个手柄。' },
  'zh-Hant': { duo: '雙人同機', 'about.duo': '一個鍵盤，或兩個手把。' },
  ja: { duo: 'ふたりで対戦', 'about.duo': 'キーボード 1 台かパッド 2 台で。' },
};
