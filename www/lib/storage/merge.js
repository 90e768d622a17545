// Adds games from elsewhere: an export, or release 1's database. Of two states of one game, the later stays.
// Where both have play that the other lacks, neither is lost, and one goes on as a practice game of its own.

import { journalIn } from '#engine';
import { ask } from './database.js';
import { chunksOf, joinChunks, setAside } from './journals.js';
import { addRecords, familyOf, putSave, removeSave } from './rows.js';

/** @import { Stores } from './database.js' */
/** @import { Facts, Finished, GameRecord, Unfinished } from './rows.js' */

/** @type {(later: Uint8Array, earlier: Uint8Array) => boolean} A journal is only ever added to. */
const goesOnFrom = (later, earlier) =>
  earlier.length <= later.length && earlier.every((byte, at) => byte === later[at]);

/** @type {(id: string, taken: Facts[]) => string} */
const freeId = (id, taken) => (taken.some((other) => other.id === id) ? freeId(`${id}~`, taken) : id);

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
      setAside(stores, save, chunks);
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
  const ended = await ask(stores.records.index('family').getAll(family));
  const replays = await Promise.all(ended.map(({ id }) => ask(stores.replays.get(id))));
  const going = await savesOf(stores, family);
  /** @param {Unfinished} other */
  const isAsFar = (other) =>
    goesOnFrom(other.journal, journal) && (other.journal.length > journal.length || other.save.time >= save.time);
  if (going.some(isAsFar) || replays.some((replay) => goesOnFrom(journalIn(replay), journal))) return false;
  const rivals = [...ended];
  for (const other of going) {
    if (goesOnFrom(journal, other.journal)) removeSave(stores, other.save.id);
    else rivals.push(other.save);
  }
  const ranked = save.ranked && !rivals.some((rival) => rival.ranked);
  putSave(stores, { ...save, id: freeId(save.id, rivals), ranked, owner: undefined }, journal);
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
  const settled = (await ask(stores.records.index('settles').getAll())).map(({ settles }) => settles);
  /** @type {(family: string) => Promise<GameRecord[]>} */
  const kinOf = async (family) => [
    ...(await ask(stores.records.index('family').getAll(family))),
    ...[...fresh.values()].map(({ record }) => record).filter(({ id }) => familyOf(id) === family),
  ];
  for (const [index, { record, replay }] of games.entries()) {
    const family = familyOf(record.id);
    // Nearly every record is plainly new, and only the others need their kin read.
    const mayClash = stored[index] || fresh.has(record.id) || record.id.endsWith('~') || settled.includes(family);
    if (stored[index]?.date === record.date) continue;
    const kin = mayClash ? await kinOf(family) : [];
    if (kin.some(({ date }) => date === record.date)) continue;
    const [id, ranked] = [freeId(record.id, kin), record.ranked && !kin.some((other) => other.ranked)];
    fresh.set(id, { record: { ...record, id, ranked }, replay });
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
