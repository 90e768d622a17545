// Racing a replay: a friend's from a link, or one's own.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'race' | 'raced'>} */
export default {
  load: () => import('./ghost.jsx'),
  usesTables: true,
  actions: { race: {}, raced: {} },
  addOn: { wanted: ({ brief }) => brief?.back === 'race', result: 'raced' },
};
