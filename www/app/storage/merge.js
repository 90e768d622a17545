// Adds games from elsewhere: an export, or release 1's database. Of two states of one game, the later stays.
// Where both have play that the other lacks, neither is lost, and one goes on as a practice game of its own.

import { ask } from './database.js';
import { chunksOf, joinChunks } from './journals.js';
import { addRecords, familyOf, putSave, removeSave } from './rows.js';

/** @import { Stores } from './database.js' */
/** @import { Facts, GameRecord, Save } from './rows.js' */
/** @typedef {{ record: GameRecord, replay: Uint8Array }} Finished */
/** @typedef {{ save: Save, journal: Uint8Array }} Unfinished */

/** The bytes of a replay before its journal. */
const ENVELOPE = 12;

/** @type {(later: Uint8Array, earlier: Uint8Array) => boolean} A journal is only ever added to. */
const goesOnFrom = (later, earlier) =>
  earlier.length <= later.length && earlier.every((byte, at) => byte === later[at]);

/** @type {<T extends Facts>(game: T) => T} The same branch always gets the same id, so it too comes in once. */
const branched = (game) => ({ ...game, id: `${game.id}~`, ranked: false });

/**
 * @param {Stores} stores
 * @param {string} family
 * @returns {Promise<Unfinished[]>}
 */
async function savesOf(stores, family) {
  const found = [];
  for (const save of await ask(stores.saves.index('family').getAll(family))) {
    const chunks = await chunksOf(stores, save.id);
    try {
      found.push({ save, journal: joinChunks(chunks) });
    } catch {
      stores.aside.put({ save, chunks }, `${save.id} ${Date.now()}`);
      removeSave(stores, save.id);
    }
  }
  return found;
}

/**
 * @param {Stores} stores
 * @param {Unfinished} game
 * @returns {Promise<boolean>} Whether it was new, or further on than what was here.
 */
export async function mergeSave(stores, { save, journal }) {
  const family = familyOf(save.id);
  const ended = await ask(stores.records.index('family').getAllKeys(family));
  const replays = await Promise.all(ended.map((id) => ask(stores.replays.get(id))));
  if (replays.some((replay) => goesOnFrom(replay.subarray(ENVELOPE), journal))) return false;
  const [here] = await savesOf(stores, family);
  if (
    here &&
    goesOnFrom(here.journal, journal) &&
    (here.journal.length > journal.length || here.save.time >= save.time)
  ) {
    return false;
  }
  if (ended.length || (here && !goesOnFrom(journal, here.journal))) {
    return mergeSave(stores, { save: branched(save), journal });
  }
  if (here) removeSave(stores, here.save.id);
  putSave(stores, { ...save, owner: undefined }, journal);
  return true;
}

/**
 * @param {Stores} stores
 * @param {Finished[]} games
 * @returns {Promise<number>} How many were new.
 */
export async function mergeRecords(stores, games) {
  /** @type {Map<string, Finished>} */
  const fresh = new Map();
  const stored = await Promise.all(games.map(({ record }) => ask(stores.records.get(record.id))));
  for (let [index, { record, replay }] of games.entries()) {
    let here = stored[index] ?? fresh.get(record.id)?.record;
    while (here && here.date !== record.date) {
      record = branched(record);
      here = fresh.get(record.id)?.record ?? (await ask(stores.records.get(record.id)));
    }
    if (!here) fresh.set(record.id, { record, replay });
  }
  await addRecords(stores, [...fresh.values()]);
  // Their saves are merged again, and so go, unless they hold play that the record doesn't.
  const families = [...new Set([...fresh.keys()].map(familyOf))];
  for (const game of (await Promise.all(families.map((family) => savesOf(stores, family)))).flat()) {
    removeSave(stores, game.save.id);
    await mergeSave(stores, game);
  }
  return fresh.size;
}
