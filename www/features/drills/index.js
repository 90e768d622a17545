// Drills: finesse, openers and all clears.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./drills.js'),
  labels: { drills: 'Drills', 'about.drills': 'Finesse and openers.' },
  translations: () => import('./labels.js'),
  actions: { drills: { at: ['learn'], order: 2, icon: '0000200024402244' }, drill: {}, drillShown: {}, drillEnded: {} },
  addOn: { wanted: ({ brief }) => brief?.back === 'drills', commands: ['hint'], tools: ['hint'], result: 'drillEnded' },
};
