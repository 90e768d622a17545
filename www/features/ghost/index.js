// Racing a replay: a friend's from a link, or one's own.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./ghost.js'),
  actions: { race: {}, raced: {}, dare: {} },
  addOn: { wanted: ({ brief }) => brief?.back === 'race', result: 'raced' },
};
