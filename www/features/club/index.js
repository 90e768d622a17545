// A ranking of pasted replays.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./club.js'),
  labels: { club: 'Club table', 'about.club': 'Rank your friends’ links.' },
  translations: () => import('./labels.js'),
  actions: { club: { at: ['friends'], order: 1, icon: '0000030083028322' } },
};
