// What is stored of a game, and the changes to it that more than one writer makes. See `docs/storage.md`.

import { canBeBest, resolve, seriesOf } from '#engine';
import { bestOf, competes, isPosition } from '../games/index.js';
import { ask, under } from './database.js';

/** @import { Game, Mode, Options } from '#engine' */
/** @import { Run } from '../games/index.js' */
/** @import { Stores } from './database.js' */

/**
 * @typedef {object} Facts What a replay doesn't say of its game.
 * @property {string} id
 * @property {number} date
 * @property {boolean} ranked
 * @property {string} [name] The player's name for its rules.
 *
 * @typedef {object} Progress
 * @property {Mode} mode
 * @property {number} time The game's clock, which may be past its last input.
 * @property {Options} again
 * @property {Run} [run]
 * @property {string} [owner] A token of the page that may write to the save.
 * @property {number} [abandonedAt] The game's time, if it was left by a restart.
 * @property {boolean} [isSpare] It was left by a restart, and may be cleared away when there are better tries.
 * @typedef {Facts & Progress} Save
 *
 * @typedef {object} Figures
 * @property {Mode} mode
 * @property {string} variant
 * @property {number} score
 * @property {number} lines
 * @property {number} pieces
 * @property {number} time
 * @property {'over' | 'won'} status
 * @property {number[]} splits
 * @property {{ round: number, rival?: string }} [match] If it is a round of an imported match.
 * @property {{ place: number, over: boolean, seat: number, entrants?: { name: string, number: number, bot?: number }[], names?: string[] }} [round]
 *   If it was one of a round's games. Release 2 stored `names` in place of `entrants`.
 * @typedef {Facts & Figures} GameRecord
 *
 * @typedef {object} Standing Sums up the records of one variant or series.
 * @property {GameRecord} [best]
 * @property {number} played
 * @property {number} counted How many of the records compete.
 * @property {Record<'time' | 'lines' | 'pieces', number>} [totals]
 * @property {GameRecord} [latest] Only a series has it.
 *
 * @typedef {{ offset: number, bytes: Uint8Array }} Chunk
 * @typedef {{ record: GameRecord, replay: Uint8Array }} Finished
 * @typedef {{ save: Save, journal: Uint8Array }} Unfinished
 */

/** @type {Record<keyof Stores, Record<string, string | string[]>>} Each store's indexes. */
const INDEXES = {
  saves: { date: 'date', kind: ['kind', 'date'], family: 'family', abandonedAt: 'abandonedAt' },
  chunks: {},
  records: { date: 'date', series: ['series', 'date'], family: 'family', settles: 'settles' },
  replays: {},
  reviews: {},
  standings: { latest: 'latest.date' },
  entries: {},
  aside: {},
};

export const STORES = Object.keys(INDEXES);

/** @param {IDBOpenDBRequest} request Its database may have some of them already. */
export function createStores({ result }) {
  for (const [name, indexes] of Object.entries(INDEXES)) {
    if (result.objectStoreNames.contains(name)) continue;
    const store = result.createObjectStore(name);
    for (const index of Object.entries(indexes)) store.createIndex(...index);
  }
}

/** @param {string} id Release 1 gave a game a new id each time that it was continued, all with one beginning. */
export const familyOf = (id) => id.split(/[.~]/)[0];

/** @param {Options} options Names the games that the same choice starts. A position's seed was never chosen. */
export const kindOf = (options) => JSON.stringify(isPosition(options) ? { ...options, seed: undefined } : options);

/**
 * @param {Game} game
 * @param {Facts} facts
 * @returns {GameRecord}
 */
export function recordOf(game, { id, date, ranked, name }) {
  const { options, score, lines, pieces, time } = game;
  const setup = resolve(options);
  // Only a race for lines is compared line by line.
  const timesLines = setup.isRace && setup.lineGoal;
  // A game that is put away unfinished, as every zen game is, has ended all the same.
  const status = game.status === 'playing' ? 'over' : game.status;
  const figures = { score, lines, pieces, time, status, splits: timesLines ? game.stats().splits : [] };
  const facts = { id, date, ranked: ranked && canBeBest(game), ...(name && { name }) };
  const { source } = options;
  const match = source && setup.rank?.countsWins && { round: source.round, rival: source.rival };
  return { ...facts, mode: options.mode, variant: setup.variant, ...figures, ...(match && { match }) };
}

/**
 * @param {Stores} stores
 * @param {Save} save
 * @param {Uint8Array} journal The whole of it.
 * @param {number} [offset] How much of that is stored already.
 */
export function putSave({ saves, chunks }, save, journal, offset = 0) {
  const { id, again } = save;
  saves.put({ ...save, family: familyOf(id), kind: kindOf(again), length: journal.length }, id);
  if (!offset) chunks.delete(under(id));
  if (offset < journal.length) chunks.put({ offset, bytes: journal.slice(offset) }, [id, offset]);
}

/**
 * @param {Stores} stores
 * @param {string} id
 */
export function removeSave({ saves, chunks }, id) {
  saves.delete(id);
  chunks.delete(under(id));
}

/**
 * @param {Stores} stores
 * @param {Finished[]} games None of them is stored yet.
 */
export async function addRecords({ records, replays, standings }, games) {
  for (const { record, replay } of games) {
    records.add({ ...record, family: familyOf(record.id), series: seriesOf(record.variant) }, record.id);
    replays.put(replay, record.id);
  }
  const all = games.map(({ record }) => record);
  const sums = [...new Set(all.flatMap((record) => [record.variant, seriesOf(record.variant)]))].map(async (key) => {
    const added = all.filter((record) => record.variant === key || seriesOf(record.variant) === key);
    const { best, played = 0, counted = 0, latest, totals } = (await ask(standings.get(key))) ?? {};
    /** @param {'time' | 'lines' | 'pieces'} figure */
    const sum = (figure) => added.reduce((total, record) => total + record[figure], totals?.[figure] ?? 0);
    /** @type {Standing} */
    const standing = {
      best: bestOf(best ? [best, ...added] : added),
      played: played + added.length,
      counted: counted + added.filter(competes).length,
      totals: { time: sum('time'), lines: sum('lines'), pieces: sum('pieces') },
    };
    if (seriesOf(added[0].variant) === key)
      standing.latest = added.reduce((a, b) => (b.date < a.date ? a : b), latest ?? added[0]);
    standings.put(standing, key);
  });
  await Promise.all(sums);
}

/**
 * Writes a later state of a round over an earlier one. A round is never a best, so only the totals change.
 * @param {Stores} stores
 * @param {GameRecord} earlier
 * @param {Finished} game
 */
export async function replaceRecord({ records, replays, reviews, standings }, earlier, { record, replay }) {
  const later = { ...earlier, ...record, date: earlier.date };
  records.put(later, later.id);
  replays.put(replay, later.id);
  reviews.delete(later.id);
  for (const key of new Set([later.variant, seriesOf(later.variant)])) {
    /** @type {Required<Standing>} */
    const standing = await ask(standings.get(key));
    for (const figure of /** @type {const} */ (['time', 'lines', 'pieces']))
      standing.totals[figure] += later[figure] - earlier[figure];
    if (standing.latest?.id === later.id) standing.latest = later;
    standings.put(standing, key);
  }
}
