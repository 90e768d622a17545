// Asks the browser to keep what is stored, and tells the player once if it may not.

import { isSafari } from '../../lib/device/index.js';

/** @import { Ending } from '../../lib/contract/index.js' */

/** Storage is the origin's, whatever the element's key. */
const TOLD = 'fourfall:told-of-loss';

/** @type {Promise<boolean> | undefined} */
let persistent;

/**
 * @param {Ending} ending
 * @returns {Promise<boolean>} Whether this is the one time to tell the player that their records may be cleared.
 */
export async function shouldTellOfRisk({ record, storing }) {
  const before = await storing.stored;
  try {
    // Firefox asks the player, so they are asked once.
    if (!record.pieces || localStorage[TOLD]) return false;
    persistent ??= navigator.storage?.persist?.().catch(() => false);
    // A first game that cleared nothing is no loss yet.
    if ((await persistent) || !(record.lines || before?.played) || localStorage[TOLD]) return false;
    localStorage[TOLD] = Date.now();
    return true;
  } catch {
    return false;
  }
}

/**
 * Safari clears a site's storage after a week with no visit. It spares an installed app, but that starts with
 * storage of its own. Other browsers clear storage only when the disk is short of space.
 * @param {boolean} hasRecords Whether the player can reach Records, to export from there.
 * @returns {string[]} The strings that say what the risk is, and what to do.
 */
export function riskWords(hasRecords) {
  const clearsWeekly = isSafari() && !matchMedia('(display-mode: standalone)').matches;
  const remedy = !hasRecords ? 'risk.download' : clearsWeekly ? 'risk.exportAndInstall' : 'risk.export';
  return [clearsWeekly ? 'risk.week' : 'risk.space', remedy];
}
