// Everything a player has, as one JSON file, read and written a batch at a time.

import { Restoring } from '#engine';
import { rest } from '../../lib/loading/index.js';
import { toCode } from '../../lib/share/index.js';
import { ask, chunksOf, joinChunks, pack, unreadableItems } from '../../lib/storage/index.js';
import { fieldsOf } from '../../lib/values/index.js';
import { contextOf, EXPORT_VERSION, factsOf, readSave } from './entries.js';

/** @import { Services, Task } from '../../lib/contract/index.js' */
/** @import { Chunk, Database, Finished, Stores, Unfinished } from '../../lib/storage/index.js' */

const BATCH = 50;

/**
 * @type {{
 *   name: 'saves' | 'records' | 'aside',
 *   read: (stores: Stores, id: string) => unknown,
 *   pack: (row: unknown, body: unknown, signal: AbortSignal) => Promise<unknown>,
 * }[]} Saves come first, so that a game which ends meanwhile is found as one or the other.
 */
const PARTS = [
  {
    name: 'saves',
    read: chunksOf,
    async pack(row, chunks, signal) {
      const { mode, time, again } = fieldsOf(row);
      const entry = {
        ...factsOf(row),
        ...contextOf(row),
        mode,
        time,
        again,
        journal: toCode(joinChunks(/** @type {Chunk[]} */ (chunks))),
      };
      await readSave(entry, signal);
      return entry;
    },
  },
  {
    name: 'records',
    read: ({ replays }, id) => ask(replays.get(id)),
    async pack(row, replay) {
      if (!(replay instanceof Uint8Array)) throw new TypeError('its replay is missing');
      // A replay's checksum vouches for it, so it needn't be played.
      new Restoring(replay, true).free();
      return { ...factsOf(row), replay: toCode(replay) };
    },
  },
  { name: 'aside', read() {}, pack: async (row) => row },
];

/**
 * @param {Database} database
 * @param {typeof PARTS[number]} part
 * @returns {AsyncGenerator<[row: unknown, body: unknown][]>}
 */
async function* batches(database, { name, read }) {
  for (let range, ids = /** @type {IDBValidKey[]} */ ([]); ; range = IDBKeyRange.lowerBound(ids.at(-1), true)) {
    const after = range;
    const rows = await database.transact('readonly', async (stores) => {
      ids = await ask(stores[name].getAllKeys(after, BATCH));
      return Promise.all(ids.map((id) => Promise.all([ask(stores[name].get(id)), read(stores, `${id}`)])));
    });
    if (!rows.length) return;
    yield rows;
  }
}

/**
 * Gives the games as rows of the named store.
 * @type {(games: (Finished | Unfinished)[], name: string) => [row: unknown, body: unknown][]}
 */
const asRows = (games, name) =>
  games
    .filter((game) => name === ('save' in game ? 'saves' : 'records'))
    .map((game) => ('save' in game ? [game.save, [{ offset: 0, bytes: game.journal }]] : [game.record, game.replay]));

/** @param {unknown} value */
const jsonOf = (value) => JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? toCode(part) : part));

/**
 * @param {Pick<Services, 'library' | 'settings'>} storage
 * @param {Task} task
 * @returns {Promise<Blob>}
 */
export async function exportArchive({ library, settings }, { signal, progress }) {
  // On a full disk, some of release 1's games may not have moved, and that is just when an export is wanted.
  await library.catchUp().catch(() => {});
  const sources = library.isCaughtUp ? [library.database] : [library.earlier, library.database];
  /** @param {Database} database */
  const count = (database) => database.transact('readonly', ({ records }) => ask(records.count()));
  const total = (await Promise.all(sources.map(count))).reduce((a, b) => a + b);
  /** @type {Record<string, Blob[]>} */
  const lists = { records: [], saves: [], unreadable: [] };
  /** @type {(list: string, entries: unknown[]) => void} */
  const add = (list, entries) => {
    if (entries.length)
      lists[list].push(new Blob([lists[list].length ? ',\n' : '\n', entries.map(jsonOf).join(',\n')]));
  };
  // What a full disk has kept in memory is further on than the same game in the database.
  const unwritten = new Map(library.unwritten);
  let done = 0;
  /** @type {(part: typeof PARTS[number], rows: [row: unknown, body: unknown][]) => Promise<void>} */
  const addRows = async (part, rows) => {
    const entries = [];
    for (const [row, body] of rows) {
      try {
        entries.push(await part.pack(row, body, signal));
      } catch {
        // A row that wouldn't import is kept apart, so that it can't spoil the rest.
        add('unreadable', [{ row, [part.name === 'saves' ? 'chunks' : 'replay']: body }]);
      }
      await rest(signal);
    }
    add(part.name === 'aside' ? 'unreadable' : part.name, entries);
    done += rows.length;
    progress(Math.min(done / (total + 1), 1));
  };
  for (const database of sources)
    for (const part of PARTS)
      for await (const rows of batches(database, part))
        await addRows(
          part,
          rows.filter(([row]) => !unwritten.has(`${fieldsOf(row).id}`)),
        );
  for (const part of PARTS) await addRows(part, asRows([...unwritten.values()], part.name));
  add('unreadable', unreadableItems(library.key));
  await library.tables.read();
  const head = { fourfall: EXPORT_VERSION, settings: settings.values, ...pack(library.tables) };
  const body = Object.entries(lists).flatMap(([name, parts]) => [`,\n"${name}":[`, ...parts, ']']);
  return new Blob([jsonOf(head).slice(0, -1), ...body, '}\n']);
}
