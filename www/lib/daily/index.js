// The day's game and the day's puzzle, and the one streak that either of them keeps.

import { streakOf } from '#engine';
import { bestIn, setupOfVariant } from '../games/index.js';
import { ask } from '../storage/index.js';

/** @import { GameRecord, Library, Standing } from '../storage/index.js' */

/**
 * @typedef {object} Days
 * @property {Map<string, GameRecord>} games The best daily game of each day that has one.
 * @property {(day: string) => number} streakTo The days in a row, up to that one, with a game or a solved puzzle.
 */

/** @type {(library: Library) => Promise<Days>} */
export async function readDays({ database, tables }) {
  /** @type {Promise<Standing[]>} A library that can't be read has told the player so already. */
  const reading = database
    .transact('readonly', ({ standings }) => ask(standings.getAll(IDBKeyRange.bound('daily:', 'daily;'))))
    .catch(() => []);
  const [standings] = await Promise.all([reading, tables.load()]);
  const games = new Map(
    standings.flatMap((standing) => {
      const best = bestIn(standing);
      const day = best && setupOfVariant(best.variant)?.day;
      return day ? [/** @type {const} */ ([day, best])] : [];
    }),
  );
  return { games, streakTo: (day) => streakOf([...games.keys(), ...Object.keys(tables.table('daily'))], day) };
}
