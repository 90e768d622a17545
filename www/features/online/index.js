// Rooms on a server: make one, send its link, play.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./online.js'),
  labels: { online: 'Online', 'about.online': 'Make a room and send its link.' },
  translations: () => import('./labels.js'),
  actions: { online: { at: ['friends'], online: true, icon: '0110100110010110' }, rejoin: {} },
  addOn: { wanted: ({ brief }) => brief?.back === 'online', result: 'online' },
};
