// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': {
    editor: '编辑器',
    'about.editor': '绘制谜题或图解。',
  },
  'zh-Hant': {
    editor: '編輯器',
    'about.editor': '繪製謎題或圖解。',
  },
  ja: {
    editor: 'エディター',
    'about.editor': 'パズルや図を作る。',
  },
};
