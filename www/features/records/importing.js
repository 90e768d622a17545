// Brings an export in. All of it is checked before any is stored, and neither step holds the page up.

import { JSONParser } from '@streamparser/json';
import { fault, messageOf } from '../../lib/faults/index.js';
import { rest } from '../../lib/loading/index.js';
import { encodingOf } from '../../lib/share/index.js';
import { ask, mergeRecords, mergeSave, mergeTables, sanitise } from '../../lib/storage/index.js';
import { fieldsOf, itemsOf } from '../../lib/values/index.js';
import { EXPORT_VERSION, readRecord, readSave } from './entries.js';

/** @import { Task } from '../../lib/contract/index.js' */
/** @import { Library } from '../../lib/storage/index.js' */

const BYTES_AT_ONCE = 1 << 17;
const BATCH = 100;

/** @type {(task: Task, from: number, to: number) => Task} A stage of the work, with a progress of its own. */
const stage = ({ signal, progress }, from, to) => ({
  signal,
  progress: (share) => progress(from + share * (to - from)),
});

/**
 * @param {Blob} file
 * @param {Task} task
 * @returns {Promise<unknown>} As `JSON.parse` would give, which takes seconds over a year's games.
 */
async function parse(file, { signal, progress }) {
  if (!file.size) throw fault('empty', 'the file is empty');
  const [parser, decoder] = [new JSONParser({ paths: ['$'] }), new TextDecoder(await encodingOf(file))];
  let whole;
  parser.onValue = ({ value }) => {
    whole = value;
  };
  for (let at = 0; at < file.size && !whole; at += BYTES_AT_ONCE) {
    const bytes = await file.slice(at, at + BYTES_AT_ONCE).arrayBuffer();
    try {
      const text = decoder.decode(bytes, { stream: true });
      // One that has come through chat or notes may have a fence or a remark round it.
      parser.write(at ? text : text.slice(Math.max(text.indexOf('{'), 0)));
    } catch (error) {
      if (!whole) throw fault('archive', `the file isn't JSON: ${messageOf(error)}`);
    }
    progress(at / file.size);
    await rest(signal);
  }
  if (!whole) throw fault('archive', 'the file is cut short, or is not a Fourfall export');
  return whole;
}

/** @type {<T>(list: T[]) => T[][]} */
const inBatches = (list) =>
  Array.from({ length: Math.ceil(list.length / BATCH) }, (_, index) => list.slice(index * BATCH, (index + 1) * BATCH));

/**
 * @param {Blob} file
 * @param {(entries: unknown[]) => Promise<boolean[]>} known Which of some records needn't be read.
 * @param {Task} task
 */
export async function readArchive(file, known, task) {
  const archive = fieldsOf(await parse(file, stage(task, 0, 0.15)));
  if (Number(archive.fourfall) > EXPORT_VERSION) throw fault('newer', 'the file is from a newer version of Fourfall');
  if (archive.fourfall !== EXPORT_VERSION || ![archive.records, archive.saves].every(Array.isArray)) {
    throw fault('archive', 'the file is not a Fourfall export');
  }
  const { signal, progress } = stage(task, 0.15, 1);
  const total = itemsOf(archive.records).length + itemsOf(archive.saves).length;
  let done = 0;
  /**
   * @template T
   * @param {string} name
   * @param {(entry: unknown, signal: AbortSignal) => Promise<T>} read
   * @param {typeof known} [passed]
   */
  const readAll = async (name, read, passed) => {
    const games = [];
    for (const [batch, entries] of inBatches(itemsOf(archive[name])).entries()) {
      const skips = await passed?.(entries);
      for (const [index, entry] of entries.entries()) {
        /** @type {(error: Error) => never} */
        const refuse = (error) => {
          if (error instanceof WebAssembly.RuntimeError || signal.aborted) throw error;
          const place = `entry ${batch * BATCH + index + 1} of ${name}`;
          throw fault('invalid', `export ${place}: ${error.message}. Nothing was imported.`);
        };
        if (!skips?.[index]) games.push(await read(entry, signal).catch(refuse));
        progress(++done / total);
        await rest(signal);
      }
    }
    return games;
  };
  return {
    records: await readAll('records', readRecord, known),
    saves: await readAll('saves', readSave),
    settings: archive.settings instanceof Object ? sanitise(fieldsOf(archive.settings)) : undefined,
    tables: { shelves: archive.shelves, progress: archive.progress },
  };
}

/**
 * Each batch is stored whole or not at all, so an import that is cut off is finished by doing it again.
 * @param {Library} library
 * @param {Blob} file
 * @param {Task} task
 * @param {(count: number) => void} added It is told how many games are new, or further on, as they are stored.
 * @returns {Promise<ReturnType<typeof sanitise> | undefined>} The file's settings, which are the player's to take or
 *   leave.
 */
export async function importArchive(library, file, task, added) {
  const { database } = library;
  /** @param {unknown[]} entries */
  const known = (entries) =>
    database.transact('readonly', ({ records }) =>
      Promise.all(
        entries
          .map(fieldsOf)
          .map(async ({ id, date }) => typeof id === 'string' && (await ask(records.get(id)))?.date === (date ?? 0)),
      ),
    );
  const { records, saves, settings, tables } = await readArchive(file, known, stage(task, 0, 0.8));
  const { signal, progress } = stage(task, 0.8, 1);
  try {
    // An undated name in the file never replaces the player's own.
    mergeTables(library.tables, tables, 0);
    await library.tables.flush();
    for (const [index, batch] of inBatches(records).entries()) {
      added(await database.transact('readwrite', (stores) => mergeRecords(stores, batch)));
      progress((index * BATCH) / records.length);
      signal.throwIfAborted();
    }
    for (const game of saves) {
      added(Number(await database.transact('readwrite', (stores) => mergeSave(stores, game))));
      signal.throwIfAborted();
    }
  } finally {
    library.changed();
  }
  return settings;
}
