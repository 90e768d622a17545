// Moves games out of release 1's database, a batch at a time. Each is stored here before it is removed there, and
// merging it twice does no harm, so the page may be killed at any point and release 1 may go on writing.

import { modes } from '#catalog';
import { ask } from './database.js';
import { chunksOf, joinChunks } from './journals.js';
import { mergeRecords, mergeSave } from './merge.js';
import { removeSave } from './rows.js';

/** @import { Stores } from './database.js' */
/** @import { Library } from './library.js' */
/** @typedef {{ id: string, row: any, body: any }} Entry A row, with its replay or its chunks. */

/** @param {Entry} entry */
const isSave = ({ id, row }) =>
  row?.id === id &&
  typeof id === 'string' &&
  Object.hasOwn(modes, row.mode) &&
  [row.date, row.time].every(Number.isFinite);

/** @param {Entry} entry */
const isRecord = ({ id, row, body }) =>
  isSave({ id, row, body }) &&
  typeof row.variant === 'string' &&
  Number.isFinite(row.score) &&
  Array.isArray(row.splits) &&
  body instanceof Uint8Array;

/** @param {Entry} entry */
function journalOf(entry) {
  try {
    return isSave(entry) && entry.row.again instanceof Object ? joinChunks(entry.body) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @type {{
 *   name: 'saves' | 'records' | 'aside',
 *   batch: number,
 *   read: (stores: Stores, id: string) => unknown,
 *   store: (stores: Stores, entries: Entry[]) => Promise<unknown>,
 *   remove: (stores: Stores, id: string) => unknown,
 * }[]} Saves come first, so that Continue is soon there.
 */
const PARTS = [
  {
    name: 'saves',
    batch: 10,
    read: chunksOf,
    async store(stores, entries) {
      for (const entry of entries) {
        const journal = journalOf(entry);
        if (journal) await mergeSave(stores, { save: entry.row, journal });
        else stores.aside.put({ save: entry.row, chunks: entry.body }, `save ${entry.id}`);
      }
    },
    remove: removeSave,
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
 * @param {Entry} [last] Of the batch before.
 * @returns {Promise<Entry[]>}
 */
async function moveBatch({ earlier, database }, { name, batch, read, store, remove }, last) {
  const entries = await earlier.transact('readonly', async (stores) => {
    const ids = await ask(stores[name].getAllKeys(last && IDBKeyRange.lowerBound(last.id, true), batch));
    /** @param {any} id */
    const entryOf = async (id) => {
      const [row, body] = await Promise.all([ask(stores[name].get(id)), read(stores, id)]);
      return { id, row, body };
    };
    return Promise.all(ids.map(entryOf));
  });
  if (!entries.length) return entries;
  await database.transact('readwrite', (stores) => store(stores, entries), { durability: 'strict' });
  await earlier.transact('readwrite', (stores) => {
    /** @param {Entry} entry A save that has been written to meanwhile waits for the next time. */
    const release = async ({ id, row }) =>
      Object.is((await ask(stores[name].get(id)))?.date, row?.date) && remove(stores, id);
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
