// Rules of one's own: a form with a live field, saved by name and shared as a link.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./custom.js'),
  strings: {
    en: {
      custom: 'Custom',
      'about.custom': 'Master, Survival, Four-wide, or rules of your own.',
      'custom.see': 'Rules',
    },
    'zh-Hans': { custom: '自定义', 'about.custom': '大师、生存、四宽，或自定规则。', 'custom.see': '规则' },
    'zh-Hant': { custom: '自訂', 'about.custom': '大師、生存、四寬，或自訂規則。', 'custom.see': '規則' },
    ja: {
      custom: 'カスタム',
      'about.custom': 'マスター、サバイバル、4列、または自分だけのルール。',
      'custom.see': 'ルール',
    },
  },
  actions: {
    custom: { at: ['modes'], icon: '1004004420502555' },
    // A host that has chosen the game keeps it.
    seeRules: {
      at: ['ready', 'result'],
      label: 'custom.see',
      order: 1,
      when: ({ setup }, { hasMenu }) => setup.custom && hasMenu,
    },
  },
};
