// Moves games out of release 1's database, a batch at a time. Each is stored here before it is removed there, and
// merging it twice does no harm, so the page may be killed at any point and release 1 may go on writing.

import { modes } from '#catalog';
import { fieldsOf, isKeyOf } from '../values/index.js';
import { ask } from './database.js';
import { chunksOf, joinChunks } from './journals.js';
import { mergeRecords, mergeSave } from './merge.js';
import { removeSave } from './rows.js';

/** @import { Stores } from './database.js' */
/** @import { Library } from './library.js' */
/** @import { Chunk, GameRecord, Save, Unfinished } from './rows.js' */

/** @typedef {{ id: IDBValidKey, row: unknown, body: unknown }} OldGame A row, with its replay or its chunks. */

/** @param {OldGame} game Whether its row has what saves and records share. */
function hasFacts({ id, row }) {
  const { id: own, mode, date, time } = fieldsOf(row);
  return own === id && typeof id === 'string' && isKeyOf(modes, mode) && [date, time].every(Number.isFinite);
}

/**
 * @param {OldGame} game
 * @returns {game is OldGame & { row: Save, body: Chunk[] }}
 */
const isSave = (game) => hasFacts(game) && fieldsOf(game.row).again instanceof Object;

/** @type {(game: OldGame) => game is OldGame & { row: GameRecord, body: Uint8Array }} */
function isRecord(game) {
  const { variant, score, splits } = fieldsOf(game.row);
  const hasFigures = typeof variant === 'string' && Number.isFinite(score) && Array.isArray(splits);
  return hasFacts(game) && hasFigures && game.body instanceof Uint8Array;
}

/** @type {(game: OldGame) => Unfinished | undefined} */
function unfinishedOf(game) {
  try {
    return isSave(game) ? { save: game.row, journal: joinChunks(game.body) } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @type {{
 *   name: 'saves' | 'records' | 'aside',
 *   batch: number,
 *   read: (stores: Stores, id: IDBValidKey) => unknown,
 *   store: (stores: Stores, entries: OldGame[]) => Promise<unknown>,
 *   remove: (stores: Stores, id: IDBValidKey) => unknown,
 * }[]} Saves come first, so that Continue is soon there.
 */
const PARTS = [
  {
    name: 'saves',
    batch: 10,
    read: (stores, id) => chunksOf(stores, `${id}`),
    async store(stores, entries) {
      for (const entry of entries) {
        const unfinished = unfinishedOf(entry);
        if (unfinished) await mergeSave(stores, unfinished);
        else stores.aside.put({ save: entry.row, chunks: entry.body }, `save ${entry.id}`);
      }
    },
    remove: (stores, id) => removeSave(stores, `${id}`),
  },
  {
    name: 'records',
    batch: 100,
    read: ({ replays }, id) => ask(replays.get(id)),
    store(stores, entries) {
      for (const { id, row, body } of entries.filter((entry) => !isRecord(entry))) {
        stores.aside.put({ row, replay: body }, `record ${id}`);
      }
      return mergeRecords(
        stores,
        entries.filter(isRecord).map(({ row, body }) => ({ record: row, replay: body })),
      );
    },
    remove: ({ records, replays }, id) => [records.delete(id), replays.delete(id)],
  },
  {
    name: 'aside',
    batch: 10,
    read() {},
    store: async ({ aside }, entries) => entries.map(({ id, row }) => aside.put(row, `aside ${id}`)),
    remove: ({ aside }, id) => aside.delete(id),
  },
];

/**
 * @param {Library} library
 * @param {typeof PARTS[number]} part
 * @param {OldGame} [last] The last game of the batch before.
 * @returns {Promise<OldGame[]>}
 */
async function moveBatch({ earlier, database }, { name, batch, read, store, remove }, last) {
  const entries = await earlier.transact('readonly', async (stores) => {
    const ids = await ask(stores[name].getAllKeys(last && IDBKeyRange.lowerBound(last.id, true), batch));
    /** @param {IDBValidKey} id */
    const entryOf = async (id) => {
      const [row, body] = await Promise.all([ask(stores[name].get(id)), read(stores, id)]);
      return { id, row, body };
    };
    return Promise.all(ids.map(entryOf));
  });
  if (!entries.length) return entries;
  await database.transact('readwrite', (stores) => store(stores, entries), { durability: 'strict' });
  await earlier.transact('readwrite', (stores) => {
    /** @param {OldGame} entry A save that has been written to meanwhile waits for the next time. */
    const release = async ({ id, row }) =>
      Object.is((await ask(stores[name].get(id)))?.date, fieldsOf(row).date) && remove(stores, id);
    return Promise.all(entries.map(release));
  });
  return entries;
}

/** @param {Library} library */
export async function migrate(library) {
  const counts = await library.earlier.transact('readonly', (stores) =>
    Promise.all(PARTS.map(({ name }) => ask(stores[name].count()))),
  );
  const total = counts.reduce((sum, count) => sum + count);
  if (!total) return;
  library.isCaughtUp = false;
  let done = 0;
  for (const part of PARTS) {
    for (
      let moved = await moveBatch(library, part);
      moved.length;
      moved = await moveBatch(library, part, moved.at(-1))
    ) {
      done += moved.length;
      library.moved = Math.min(done / total, 1);
      library.tell('progress');
    }
    library.changed();
  }
}
