// Has the crate read each of the files that a player has brought. It has no DOM.

import start, { readBrought } from '#importer';
import { fault, messageOf } from '../../lib/faults/index.js';
import { compile, once, rest } from '../../lib/loading/index.js';

/** @import { Brought, BroughtGame, Preferences, Refusal, Site } from '#importer' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Bundle, Task } from '../../lib/contract/index.js' */

/**
 * @typedef {object} Match The games of one file.
 * @property {Site} source
 * @property {number} date
 * @property {BroughtGame[]} games
 *
 * @typedef {Blob | FileSystemFileEntry} Readable
 * @typedef {Refusal | { cause: 'unreadable', detail: string }} Problem
 *
 * @typedef {object} Haul All that some files held.
 * @property {Match[]} matches Newest first.
 * @property {{ file: Blob, preferences: Preferences }} [settings]
 * @property {{ name: string, refusal: Problem }[]} refused
 */

/** The crate refuses a larger file too, but only once the page has read it. */
const MAX_MIB = 32;
const MAX_FILES = 2000;
/** In a folder, only files with these names are looked at. A Mac leaves a hidden `._` twin beside each file it copies. */
const LIKELY = /^[^.].*\.(ttrm?|ttc|txt|json)$/i;

const importer = once(async () => start({ module_or_path: await compile(new URL(IMPORTER_WASM, import.meta.url)) }));

/** @type {(entry: FileSystemEntry) => AsyncGenerator<FileSystemFileEntry>} */
async function* filesUnder(entry) {
  if (entry.isFile) {
    if (LIKELY.test(entry.name)) yield/** @type {FileSystemFileEntry} */ (entry);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} A folder's entries come a hundred at a time. */
  const more = () => new Promise((found, failed) => reader.readEntries(found, failed));
  for (let entries = await more(); entries.length; entries = await more()) {
    for (const each of entries) yield* filesUnder(each);
  }
}

/** @type {(bundle: Bundle, t: Translate, signal: AbortSignal) => Promise<Readable[]>} */
export async function filesIn(bundle, t, signal) {
  const files = [];
  for (const item of bundle) {
    for await (const file of item instanceof Blob ? [item] : filesUnder(item)) {
      const isInFolder = file instanceof File && file.webkitRelativePath;
      if (!isInFolder || LIKELY.test(file.name)) files.push(file);
      if (files.length > MAX_FILES) throw fault('notImported', t('bring.tooMany', { n: t.number(MAX_FILES) }));
      signal.throwIfAborted();
    }
  }
  return files;
}

/** @type {(file: Blob) => Promise<Brought>} */
async function readOne(file) {
  if (file.size > MAX_MIB << 20) return { kind: 'refused', refusal: { cause: 'tooLarge' } };
  return readBrought(new Uint8Array(await file.arrayBuffer()));
}

/** @type {(files: Readable[], task: Task) => Promise<Haul>} */
export async function readFiles(files, { signal, progress }) {
  /** @type {Haul} */
  const haul = { matches: [], refused: [] };
  const seen = new Set();
  /** @type {(file: Blob, name: string) => Promise<void>} */
  const add = async (file, name) => {
    const brought = await readOne(file);
    if (brought.kind === 'settings') haul.settings = { file, preferences: brought.preferences };
    else if (brought.kind === 'refused') haul.refused.push({ name, refusal: brought.refusal });
    // A browser saves a second download of a match under another name.
    else if (brought.games.some(({ id }) => !seen.has(id))) {
      for (const { id } of brought.games) seen.add(id);
      haul.matches.push({ ...brought, date: brought.date ?? (file instanceof File ? file.lastModified : Date.now()) });
    }
  };
  await importer();
  for (const [index, each] of files.entries()) {
    progress(index / files.length);
    await rest(signal);
    const name = 'name' in each ? each.name : '';
    try {
      await add(each instanceof Blob ? each : await new Promise((found, failed) => each.file(found, failed)), name);
    } catch (error) {
      // A file that has been moved, or that is only in the cloud, mustn't cost the rest.
      haul.refused.push({ name, refusal: { cause: 'unreadable', detail: messageOf(error) } });
    }
  }
  haul.matches.sort((a, b) => b.date - a.date);
  return haul;
}

/** @type {(refused: Haul['refused'][number]) => boolean} Notes often lie beside replays, and are no fault. */
export const isWorthTelling = ({ name, refusal }) =>
  !['unknown', 'empty'].includes(refusal.cause) || !/\.(txt|json)$/i.test(name);

/** @type {(refusal: Problem, t: Translate) => string} */
export const refusalWords = (refusal, t) =>
  t(`bring.refused.${refusal.cause}`, { detail: 'detail' in refusal ? refusal.detail : MAX_MIB });
