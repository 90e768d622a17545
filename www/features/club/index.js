// A ranking of pasted replays.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'club'>} */
export default {
  load: () => import('./club.jsx'),
  actions: { club: { at: ['rivals'], order: 3, address: 'club', icon: '0000030083028322' } },
};
