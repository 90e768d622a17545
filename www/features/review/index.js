// The coach's review of a game.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'review'>} */
export default {
  load: () => import('./review.jsx'),
  actions: {
    review: {
      at: ['result', 'replay'],
      // On a result, an empty game has nothing to review.
      when: ({ setup, game }) =>
        !setup.rules.classic && !setup.puzzle && (game.status === 'playing' || game.pieces > 0),
      usesBot: true,
    },
  },
};
