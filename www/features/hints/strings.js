// All but the English are model-translated.

export default {
  en: {
    'hint.held': '{key} all the way',
  },
  'zh-Hans': {
    'hint.held': '{key}到底',
  },
  'zh-Hant': {
    'hint.held': '{key}到底',
  },
  ja: {
    'hint.held': '{key}（端まで）',
  },
};
