// Fills the screen, where the browser allows it.

/** @type {import('../../app/types.js').Feature} */
export default {
  load: () => import('./fullscreen.js'),
  labels: { fullScreen: 'Full screen' },
  translations: () => import('./labels.js'),
  actions: { fullScreen: { at: globalThis.document?.fullscreenEnabled ? ['menu', 'pause'] : [], order: 3 } },
};
