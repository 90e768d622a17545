// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': {
    course: '课程',
    'about.course': '从消第一行到 T旋。',
    firstMinute: '新手从这里开始',
  },
  'zh-Hant': {
    course: '課程',
    'about.course': '從消第一行到 T轉。',
    firstMinute: '新手從這裡開始',
  },
  ja: {
    course: 'レッスン',
    'about.course': '最初の 1 ラインから Tスピンまで。',
    firstMinute: 'はじめての方へ',
  },
};
