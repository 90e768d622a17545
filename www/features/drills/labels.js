// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': {
    drills: '训练',
    'about.drills': '极简操作、开局定式和全消。',
  },
  'zh-Hant': {
    drills: '訓練',
    'about.drills': '極簡操作、開局定式和全消。',
  },
  ja: {
    drills: 'ドリル',
    'about.drills': '最適化、開幕テンプレ、全消し。',
  },
};
