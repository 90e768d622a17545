// Rules of one's own: a form with a live field, saved by name and shared as a link.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'custom' | 'playCustom' | 'seeRules'>} */
export default {
  load: () => import('./custom.jsx'),
  usesTables: true,
  actions: {
    custom: { at: ['others'], address: 'custom', icon: '8188888478888858' },
    playCustom: {},
    // It isn't offered where the host has fixed the game, since the screen would let the player change that.
    seeRules: {
      at: ['ready', 'result'],
      label: 'custom.see',
      order: 1,
      when: ({ setup }, hasMenu) => setup.custom && !setup.options.goal && hasMenu,
    },
  },
};
