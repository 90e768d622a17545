// The day's game and the day's puzzle, and the one streak that either of them keeps.

import { dailySeed, resolve, seriesOf, streakOf } from '#engine';
import { bestIn, setupOfVariant } from '../games/index.js';
import { lastRows } from '../storage/index.js';

/** @import { GameRecord, Library, Standing } from '../storage/index.js' */

/** So many days' games are read at first. Only a streak that is nearly as long has more read. */
const FIRST_READ = 2;

/** @param {Standing} standing */
const counts = (standing) => Boolean(bestIn(standing));

/**
 * @param {Library} library
 * @param {string} day As `dayAt` gives it.
 * @returns {Promise<{ best?: GameRecord, streak: number }>} That day's best daily game, and the days in a row up to it
 *   that have a game which counts or a solved puzzle.
 */
export async function readDay({ database, tables }, day) {
  const { variant } = resolve({ mode: 'daily', seed: dailySeed(Date.parse(day)) });
  await tables.load();
  for (let limit = FIRST_READ; ; limit *= 8) {
    /** @type {Standing[]} A library that can't be read has told the player so already. */
    const latest = await database
      .transact('readonly', ({ standings }) =>
        lastRows(standings, IDBKeyRange.bound(seriesOf(variant), variant, true), limit, counts),
      )
      .catch(() => []);
    const games = latest.flatMap((standing) => bestIn(standing) ?? []);
    const played = games.flatMap((game) => setupOfVariant(game.variant)?.day ?? []);
    const streak = streakOf([...played, ...Object.keys(tables.table('daily'))], day);
    if (latest.length < limit || streak < limit - 1)
      return { best: games.find((game) => game.variant === variant), streak };
  }
}
