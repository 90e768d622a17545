// The splits of a best, which later games are compared with.

import { splitsOf } from '#engine';
import { quietTask } from '../loading/index.js';
import { gameOf, replayOf } from './journals.js';

/** @import { Setup } from '#engine' */
/** @import { Library } from './library.js' */
/** @import { GameRecord } from './rows.js' */

/** The last that were read from a replay, since every restart asks for the same. */
let latest = { id: '', splits: new Float64Array() };

/**
 * A race for lines has its splits in its record. Those of any other game are read from its replay.
 * @type {(library: Library, setup: Setup, best: GameRecord | undefined, signal: AbortSignal) => Promise<Float64Array>}
 *   It is empty if there is nothing to compare with, as when the replay is damaged.
 */
export async function splitsOfBest(library, { hasSplits, lineGoal }, best, signal) {
  if (!best || !hasSplits) return new Float64Array();
  if (lineGoal && best.splits.length) return Float64Array.from(best.splits);
  if (latest.id === best.id) return latest.splits;
  try {
    const game = await gameOf({ replay: await replayOf(library, best.id) }, quietTask(signal));
    latest = { id: best.id, splits: Float64Array.from(splitsOf(game)) };
    game.free();
    return latest.splits;
  } catch {
    return new Float64Array();
  }
}
