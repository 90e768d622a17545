// The buttons' strings in the other languages, model-translated.

export default {
  'zh-Hans': {
    custom: '自定义',
    'about.custom': '大师、生存、四宽，或自定规则。',
    'custom.see': '规则',
    'custom.master': '大师',
    'custom.survival': '生存',
    'custom.fourWide': '四宽',
  },
  'zh-Hant': {
    custom: '自訂',
    'about.custom': '大師、生存、四寬，或自訂規則。',
    'custom.see': '規則',
    'custom.master': '大師',
    'custom.survival': '生存',
    'custom.fourWide': '四寬',
  },
  ja: {
    custom: 'カスタム',
    'about.custom': 'マスター、サバイバル、4列、または自分だけのルール。',
    'custom.see': 'ルール',
    'custom.master': 'マスター',
    'custom.survival': 'サバイバル',
    'custom.fourWide': '4列',
  },
};
