// The game in words, for screen readers, in games that wait for the player.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./speech.js'),
  addOn: { wanted: ({ rules, options }) => rules.undo || Boolean(options.goal), commands: ['describe'] },
};
