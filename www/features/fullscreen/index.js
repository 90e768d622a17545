// Fills the screen, where the browser allows it.

/** @import { Feature } from '../../lib/contract/index.js' */

/** @type {Feature<'fullScreen'>} */
export default {
  load: () => import('./fullscreen.js'),
  actions: { fullScreen: { at: globalThis.document?.fullscreenEnabled ? ['menu', 'pause'] : [], order: 3 } },
};
