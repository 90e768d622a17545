// Everything a player has, as one JSON file. An import checks all of it first, then stores it in one step.

import { fromJournal, Game } from '#engine';
import { fault } from '../../app/fault.js';
import { fromCode, MAX_NAME, toCode } from '../../app/share/code.js';
import { joinChunks } from '../../app/storage/restore.js';
import { recordOf } from '../../app/storage/saver.js';
import { sanitise } from '../../app/storage/settings.js';
import { Shelves } from '../../app/storage/shelves.js';

/** @import { Chunk, GameRecord, Save } from '../../app/storage/library.js' */
/** @import { Services } from '../../app/types.js' */
/** @typedef {Pick<Services, 'library' | 'settings'>} Storage */

const VERSION = 1;

/**
 * @template T
 * @param {Game} game
 * @param {(game: Game) => T} use
 */
function withGame(game, use) {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

/** @param {any} entry */
function factsOf({ id, date, ranked, name }) {
  if (typeof id !== 'string' || !id || Number.isNaN(new Date(date).getTime()) || typeof date !== 'number') {
    throw new TypeError('its id or date is missing');
  }
  return {
    id,
    date,
    ranked: ranked === true,
    ...(typeof name === 'string' && { name: [...name].slice(0, MAX_NAME).join('') }),
  };
}

/**
 * Figures come from playing the replay, never from the file.
 * @param {any} entry
 * @returns {{ record: GameRecord, replay: Uint8Array }}
 */
function readRecord(entry) {
  const replay = fromCode(`${entry.replay}`);
  return { record: withGame(Game.fromReplay(replay), (game) => recordOf(game, factsOf(entry))), replay };
}

/**
 * @param {any} entry
 * @returns {{ save: Save, bytes: Uint8Array }}
 */
function readSave(entry) {
  const bytes = fromCode(`${entry.journal}`);
  const again = withGame(new Game(entry.again), () => entry.again ?? {});
  return withGame(fromJournal(bytes), (game) => {
    game.tick(entry.time);
    return { save: { ...factsOf(entry), mode: game.options.mode, time: game.time, again }, bytes };
  });
}

/** @param {Storage} storage */
export async function exportArchive({ library, settings }) {
  const rows = await library.transact('readonly', ({ records, replays, saves, chunks, aside }) =>
    [records, replays, saves, chunks, aside].map((store) => ({ keys: store.getAllKeys(), values: store.getAll() })),
  );
  const [records, replays, saves, chunks, aside] = rows.map(
    ({ keys, values }) => new Map(keys.result.map((key, index) => [key, values.result[index]])),
  );
  const unreadable = [...aside.values()];
  /**
   * Rows that wouldn't import go with the unreadable ones, so that they can't spoil the rest.
   * @param {Map<IDBValidKey, any>} table
   * @param {(row: any, id: IDBValidKey) => unknown} pack
   * @param {(entry: unknown) => unknown} read
   */
  const packAll = (table, pack, read) =>
    [...table].flatMap(([id, row]) => {
      try {
        const entry = pack(row, id);
        read(entry);
        return [entry];
      } catch {
        unreadable.push({ row, replay: replays.get(id), chunks: partsOf(id) });
        return [];
      }
    });
  /** @type {(id: IDBValidKey) => Chunk[]} */
  const partsOf = (id) => [...chunks].filter(([key]) => Object(key)[0] === id).map(([, chunk]) => chunk);
  const archive = {
    fourfall: VERSION,
    settings: settings.values,
    shelves: new Shelves(library.key).all(),
    records: packAll(records, (row, id) => ({ ...factsOf(row), replay: toCode(replays.get(id)) }), readRecord),
    saves: packAll(saves, (row, id) => ({ ...row, journal: toCode(joinChunks(partsOf(id))) }), readSave),
    unreadable,
  };
  return JSON.stringify(archive, (_, value) => (value instanceof Uint8Array ? toCode(value) : value), 1);
}

/** @param {string} text */
export function readArchive(text) {
  let archive;
  try {
    archive = JSON.parse(text);
  } catch (error) {
    throw fault('archive', `the file is cut short or isn't JSON: ${Object(error).message}`);
  }
  if (archive?.fourfall > VERSION) throw fault('newer', 'the file is from a newer version of Fourfall');
  if (archive?.fourfall !== VERSION || ![archive.records, archive.saves].every(Array.isArray)) {
    throw fault('archive', 'the file is not a Fourfall export');
  }
  /**
   * @template T
   * @param {string} name
   * @param {(entry: unknown) => T} read
   * @returns {T[]}
   */
  const readAll = (name, read) =>
    /** @type {unknown[]} */ (archive[name]).map((entry, index) => {
      try {
        return read(entry);
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        throw fault('invalid', `nothing was imported: entry ${index + 1} of ${name}: ${Object(error).message}`);
      }
    });
  const settings = archive.settings && sanitise(archive.settings);
  return {
    records: readAll('records', readRecord),
    saves: readAll('saves', readSave),
    settings,
    shelves: archive.shelves,
  };
}

/**
 * @param {Storage} storage
 * @param {string} text
 * @returns {Promise<number>} How many games were new.
 */
export async function importArchive(storage, text) {
  const { records, saves, settings, shelves } = readArchive(text);
  let added = 0;
  const work = storage.library.transact('readwrite', (stores) => {
    const [recorded, saved] = [stores.records.getAllKeys(), stores.saves.getAllKeys()];
    saved.onsuccess = () => {
      const known = new Set([...recorded.result, ...saved.result]);
      const here = [...known].map((id) => `${id}`.split('.'));
      /** @param {string[]} id */
      const wasContinued = ([family, generation = '0']) =>
        here.some(([other, later]) => other === family && Number(later) > Number(generation));
      /** @param {string} id */
      const isNew = (id) => !known.has(id) && known.add(id) && ++added;
      for (const { record, replay } of records.filter(({ record }) => isNew(record.id))) {
        stores.records.put(record, record.id);
        stores.replays.put(replay, record.id);
      }
      for (const { save, bytes } of saves.filter(({ save }) => !wasContinued(save.id.split('.')) && isNew(save.id))) {
        stores.saves.put(save, save.id);
        stores.chunks.put({ offset: 0, bytes }, [save.id, 0]);
      }
    };
  });
  await work.catch((error) => {
    throw fault('storage', `nothing was imported: ${error?.message}`);
  });
  if (settings) storage.settings.change(settings);
  new Shelves(storage.library.key).merge(shelves);
  return added;
}
