// Brings an export in. All of it is checked before any is stored, and neither step holds the page up.

import { JSONParser } from '@streamparser/json';
import { fault } from '../../app/fault.js';
import { encodingOf } from '../../app/share/export-file.js';
import { rest } from '../../app/slices.js';
import { ask } from '../../app/storage/database.js';
import { mergeRecords, mergeSave } from '../../app/storage/merge.js';
import { sanitise } from '../../app/storage/settings.js';
import { mergeTables } from '../../app/storage/table-exchange.js';
import { readRecord, readSave, VERSION } from './entries.js';

/** @import { Library } from '../../app/storage/library.js' */
/** @import { Task } from '../../app/types.js' */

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
 * @returns {Promise<any>} As `JSON.parse` would give, which takes seconds over a year's games.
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
      if (!whole) throw fault('archive', `the file isn't JSON: ${Object(error).message}`);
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
 * @param {(entries: any[]) => Promise<boolean[]>} known Which of some records needn't be read.
 * @param {Task} task
 */
export async function readArchive(file, known, task) {
  const archive = await parse(file, stage(task, 0, 0.15));
  if (archive.fourfall > VERSION) throw fault('newer', 'the file is from a newer version of Fourfall');
  if (archive.fourfall !== VERSION || ![archive.records, archive.saves].every(Array.isArray)) {
    throw fault('archive', 'the file is not a Fourfall export');
  }
  const { signal, progress } = stage(task, 0.15, 1);
  const total = archive.records.length + archive.saves.length;
  let done = 0;
  /**
   * @template T
   * @param {string} name
   * @param {(entry: unknown, signal: AbortSignal) => Promise<T>} read
   * @param {typeof known} [passed]
   */
  const readAll = async (name, read, passed) => {
    const games = [];
    for (const [batch, entries] of inBatches(archive[name]).entries()) {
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
    settings: archive.settings instanceof Object ? sanitise(archive.settings) : undefined,
    tables: { shelves: archive.shelves, progress: archive.progress },
  };
}

/**
 * Each batch is stored whole or not at all, so an import that is cut off is finished by doing it again.
 * @param {Library} library
 * @param {Blob} file
 * @param {Task} task
 * @param {(count: number) => void} added Told of the games that are new, or further on, as they are stored.
 * @returns {Promise<ReturnType<typeof sanitise> | undefined>} Its settings, which are the player's to take or leave.
 */
export async function importArchive(library, file, task, added) {
  const { database } = library;
  /** @param {any[]} entries */
  const known = (entries) =>
    database.transact('readonly', ({ records }) =>
      Promise.all(
        entries.map(
          async (entry) =>
            typeof entry?.id === 'string' && (await ask(records.get(entry.id)))?.date === (entry.date ?? 0),
        ),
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
