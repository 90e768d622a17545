// How a game ended, in full.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./result.js'),
  actions: { result: {} },
};
