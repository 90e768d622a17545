// The game in words, for screen readers, in games that wait for the player.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature} */
export default {
  load: () => import('./speech.js'),
  addOn: { wanted: ({ rules, puzzle }) => rules.undo || Boolean(puzzle), commands: ['describe'] },
};
