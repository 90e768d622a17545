// Two players on one device.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./duo.js'),
  labels: { duo: 'Two players', 'about.duo': 'One keyboard, or two pads.' },
  translations: () => import('./labels.js'),
  actions: { duo: { at: ['friends'], icon: '0000200722772007' }, duel: {} },
};
