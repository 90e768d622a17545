// The coach's review of a game, and the trends of a player's recent ones.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'review' | 'trends'>} */
export default {
  load: () => import('./review.jsx'),
  actions: {
    review: {
      at: ['result', 'replay'],
      // On a result, an empty game has nothing to review.
      when: ({ setup, game }) =>
        !setup.rules.classic &&
        !setup.puzzle &&
        setup.options.source?.exact !== false &&
        (game.status === 'playing' || game.pieces > 0),
      usesBot: true,
    },
    trends: {},
  },
};
