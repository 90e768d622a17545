// The coach's review of a game.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./review.js'),
  actions: {
    review: {
      at: ['result', 'replay'],
      // On a result, an empty game has nothing to review.
      when: ({ setup, replay, game }) =>
        !setup.rules.classic &&
        !setup.options.goal &&
        Boolean(replay) &&
        (game.status === 'playing' || game.pieces > 0),
      usesBot: true,
    },
  },
};
