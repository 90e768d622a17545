// Asks the browser not to clear what is stored.

import { once } from '../loading/index.js';

/** Storage is the origin's, whatever the element's key. The name is release 2's. */
const ASKED = 'fourfall:told-of-loss';

/** Asks the browser to keep what is stored, once for each page. */
export const askToPersist = once(async () => {
  try {
    // Firefox asks the player, so they are asked once. Other browsers decide alone, and may agree on a later day.
    if (localStorage[ASKED] && navigator.userAgent.includes('Firefox')) return;
    localStorage[ASKED] ??= Date.now();
    await navigator.storage?.persist?.();
  } catch {
    // Where storage is blocked there is nothing to keep.
  }
});
