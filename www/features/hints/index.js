// The bot's move for the piece in play, in games with undo.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./hints.js'),
  addOn: { wanted: ({ rules }) => rules.undo, commands: ['hint'], tools: ['hint'], usesBot: true },
};
