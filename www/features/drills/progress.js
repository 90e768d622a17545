// Stores what the engine makes of each try at an opener. It has no DOM.

import { openerAfter } from '#engine';

/** @import { Step } from '#engine' */
/** @import { Tables } from '../../lib/storage/index.js' */
/** @import { DrillBrief } from '../actions.js' */

/** @type {(tables: Tables, brief: DrillBrief, step: Step) => void} */
export function noteDrillStep(tables, { drill, dealt, tiles }, step) {
  // Only an opener comes with its tiles.
  if (!tiles) return;
  const at = Date.now();
  tables.change(['openers'], (openers) => openers.set(drill, { ...openerAfter(openers.get(drill), dealt, step), at }));
}
