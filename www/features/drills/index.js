// Drills: finesse, openers and all clears.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'drills' | 'drill' | 'drillFrom' | 'drillBuilt' | 'drillShown' | 'drillEnded' | 'finesseEnded'>} */
export default {
  load: () => import('./drills.jsx'),
  usesTables: true,
  actions: {
    drills: { at: ['learn'], order: 2, address: 'drills', icon: '0000200024402244' },
    drill: {},
    drillFrom: {},
    drillBuilt: {},
    drillShown: {},
    drillEnded: {},
    finesseEnded: {},
  },
  addOn: { wanted: ({ brief }) => brief?.back === 'drills', commands: ['hint'], tools: ['hint'], result: 'drillEnded' },
};
