// Goes into full screen, and out again.

/** @import { Given } from '../../app/types.js' */

export { default as css } from './fullscreen.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ (['t', 'surface', 'notify']);

export const actions = {
  /** @type {(given: Given<typeof needs>) => Promise<undefined>} */
  async fullScreen({ t, surface: { root }, notify }) {
    const change = root.matches(':fullscreen')
      ? document.exitFullscreen()
      : root.requestFullscreen({ navigationUI: 'hide' });
    // Browsers allow it only soon after a press, and this may have been slow to load.
    await change.catch(() => notify(t('fullScreen.refused')));
  },
};
