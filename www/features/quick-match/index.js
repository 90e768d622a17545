// The search for a rated match, and a bot to play meanwhile.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'quickMatch'>} */
export default {
  load: () => import('./quick-match.jsx'),
  actions: { quickMatch: { at: ['compete'], online: true, icon: '0030033003300300' } },
  addOn: { wanted: ({ brief }) => brief?.back === 'quickMatch' },
};
