// Rules of one's own: a form with a live field, saved by name and shared as a link.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./custom.js'),
  labels: {
    custom: 'Custom',
    'about.custom': 'Master, Survival, Four-wide, or rules of your own.',
    'custom.see': 'Rules',
    'custom.master': 'Master',
    'custom.survival': 'Survival',
    'custom.fourWide': 'Four-wide',
  },
  translations: () => import('./labels.js'),
  actions: {
    custom: { at: ['play'], icon: '8188888478888858' },
    playCustom: {},
    // Not where the host has fixed the game, since the screen would let the player change it.
    seeRules: {
      at: ['ready', 'result'],
      label: 'custom.see',
      order: 1,
      when: ({ setup }, { hasMenu }) => setup.custom && !setup.options.goal && hasMenu,
    },
  },
};
