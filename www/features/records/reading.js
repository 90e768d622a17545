// Reads what the Records screen shows, and no more, however many games there are.

import { modes } from '#catalog';
import { resolve, seriesOf } from '#engine';
import { quietTask, rest } from '../../lib/loading/index.js';
import { achievements, ask, gameOf, lastRows, replayOf, under } from '../../lib/storage/index.js';

/** @import { GameRecord, Library, Standing } from '../../lib/storage/index.js' */

/**
 * @typedef {object} RecordsView What the player has asked to see.
 * @property {string} [profile] The series that Progress is of. It is the latest game's if absent.
 * @property {string} history The series that History is kept to. It is empty for all.
 * @property {Record<'bests' | 'saves' | 'history', number>} rows
 *
 * @typedef {Awaited<ReturnType<typeof readRecords>>} FoundRecords
 */

/** @type {RecordsView} */
export const FIRST_VIEW = { history: '', rows: { bests: 8, saves: 3, history: 10 } };
/** The profile looks at so many of the newest games. */
const PROFILED_GAMES = 100;

/**
 * @param {Library} library
 * @param {RecordsView} view
 */
export async function readRecords(library, view) {
  const found = await library.database.transact('readonly', async ({ standings, records }) => {
    /** @type {Required<Standing>[]} */
    const series = (await ask(standings.index('latest').getAll())).reverse();
    const chosen = view.profile ?? (series.length ? seriesOf(series[0].latest.variant) : '');
    /** @type {(key: string, limit: number) => Promise<GameRecord[]>} */
    const latestOf = (key, limit) =>
      lastRows(records.index(key ? 'series' : 'date'), key ? under(key) : undefined, limit);
    const [recent, games] = await Promise.all([
      latestOf(chosen, PROFILED_GAMES),
      latestOf(view.history, view.rows.history + 1),
    ]);
    return { series, chosen, recent, games };
  });
  // Puzzles have no figures to compare.
  const profiled = found.recent.filter(({ mode }) => !modes[mode].needsGoal);
  const [saves, achieved] = await Promise.all([
    library.saves(view.rows.saves + 1),
    achievements(library, found.series),
  ]);
  return { ...found, profiled, saves, achieved };
}

/**
 * The count of each record, by its id. There is none for a game that can't be read, or has no finesse.
 * @type {Map<string, number | undefined>}
 */
export const finesseFaults = new Map();

/**
 * Fills in {@link finesseFaults} by playing the games' replays between frames. A record doesn't hold its finesse.
 * @type {(games: GameRecord[], library: Library, signal: AbortSignal) => Promise<void>}
 */
export async function countFaults(games, library, signal) {
  for (const { id } of games.filter((game) => !finesseFaults.has(game.id))) {
    const game = await gameOf({ replay: await replayOf(library, id) }, quietTask(signal)).catch(() => {});
    if (!signal.aborted)
      finesseFaults.set(id, game && resolve(game.options).hasFinesse ? game.stats().finesseFaults : undefined);
    game?.free();
    await rest(signal);
  }
}
