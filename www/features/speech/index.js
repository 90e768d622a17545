// The game in words, for screen readers, in games with undo.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./speech.js'),
  addOn: { wanted: ({ rules }) => rules.undo, commands: ['describe'] },
};
