// The bot as the other side of a match.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature} */
export default {
  load: () => import('./opponent.js'),
  addOn: { wanted: ({ options }) => Boolean(options.opponent), opposes: true },
};
