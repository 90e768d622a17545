// All but the English are model-translated.

export default {
  en: {
    'options.firstTo': 'Wins to take the set',
  },
  'zh-Hans': {
    'options.firstTo': '几胜制',
  },
  'zh-Hant': {
    'options.firstTo': '幾勝制',
  },
  ja: {
    'options.firstTo': '何本先取',
  },
};
