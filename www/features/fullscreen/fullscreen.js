// Goes into full screen, and out again.

/** @import { Handlers } from '../../lib/contract/index.js' */

/** @type {Handlers<'fullScreen'>} */
export const actions = {
  async fullScreen({ t, surface: { root }, notify }) {
    const change = root.matches(':fullscreen')
      ? document.exitFullscreen()
      : root.requestFullscreen({ navigationUI: 'hide' });
    // Browsers allow it only soon after a press, and this may have been slow to load.
    await change.catch(() => notify(t('fullScreen.refused')));
    return undefined;
  },
};
