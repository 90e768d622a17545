// The bot's move for the piece in play, in games with undo.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature} */
export default {
  load: () => import('./hints.jsx'),
  addOn: { wanted: ({ rules }) => rules.undo, commands: ['hint'], tools: ['hint'], usesBot: true },
};
