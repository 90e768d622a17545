// Whether the browser may clear what is stored, and what the player can do about it.

import { isSafari } from '../device/index.js';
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

/** @returns {Promise<boolean>} Whether the browser may clear the records. The player is never asked. */
export const isAtRisk = async () => !(await navigator.storage?.persisted?.().catch(() => false));

/**
 * Safari clears a site's storage after a week with no visit. It spares an installed app, but that starts with
 * storage of its own. Other browsers clear storage only when the disk is short of space.
 * @returns {string[]} The strings that say what the risk is, and what to do.
 */
export function riskWords() {
  const clearsWeekly = isSafari() && !matchMedia('(display-mode: standalone)').matches;
  return clearsWeekly ? ['risk.week', 'risk.exportAndInstall'] : ['risk.space', 'risk.export'];
}
