// The bot as the other side of a match.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./opponent.js'),
  addOn: { wanted: ({ options }) => Boolean(options.opponent), opposes: true },
};
