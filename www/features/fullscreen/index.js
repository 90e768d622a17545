// Fills the screen, where the browser allows it.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'fullScreen'>} */
export default {
  load: () => import('./fullscreen.js'),
  actions: {
    fullScreen: {
      at: globalThis.document?.fullscreenEnabled ? ['menu', 'pause'] : [],
      order: 3,
      icon: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
    },
  },
};
