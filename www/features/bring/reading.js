// Has the crate read each of the files that a player has brought. It has no DOM.

import { fault } from '../../lib/faults/index.js';

/** @import { Brought, BroughtGame, Preferences, Refusal, Site } from '#bot' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Bot } from '../../lib/bot/index.js' */
/** @import { Bundle, Task } from '../../lib/contract/index.js' */

/**
 * @typedef {object} Match The games of one file.
 * @property {Site} source
 * @property {number} date
 * @property {BroughtGame[]} games
 *
 * @typedef {object} Haul All that some files held.
 * @property {Match[]} matches Newest first.
 * @property {Preferences} [preferences]
 * @property {{ name: string, refusal: Refusal }[]} refused
 */

/** The crate refuses a larger file too, but only once the page has read it. */
export const MAX_MIB = 32;
export const MAX_FILES = 2000;
/** In a folder, only files with these names are looked at. */
const LIKELY = /\.(ttrm?|ttc|txt|json)$/i;

/** @type {(entry: FileSystemEntry) => AsyncGenerator<File>} */
async function* filesUnder(entry) {
  if (entry.isFile) {
    if (LIKELY.test(entry.name))
      yield new Promise((found, failed) => /** @type {FileSystemFileEntry} */ (entry).file(found, failed));
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} A folder's entries come a hundred at a time. */
  const more = () => new Promise((found, failed) => reader.readEntries(found, failed));
  for (let entries = await more(); entries.length; entries = await more()) {
    for (const each of entries) yield* filesUnder(each);
  }
}

/** @type {(bundle: Bundle, t: Translate, signal: AbortSignal) => Promise<Blob[]>} */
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

/** @type {(file: Blob, bot: Bot) => Promise<Brought>} */
async function readOne(file, bot) {
  if (file.size > MAX_MIB << 20) return { kind: 'refused', refusal: { cause: 'tooLarge' } };
  return bot.ask({ kind: 'import' }, { replay: new Uint8Array(await file.arrayBuffer()) });
}

/** @type {(files: Blob[], bot: Bot, progress: Task['progress']) => Promise<Haul>} */
export async function readFiles(files, bot, progress) {
  /** @type {Haul} */
  const haul = { matches: [], refused: [] };
  const seen = new Set();
  for (const [index, file] of files.entries()) {
    progress(index / files.length);
    const { name, lastModified } = file instanceof File ? file : { name: '', lastModified: Date.now() };
    const brought = await readOne(file, bot);
    if (brought.kind === 'settings') haul.preferences = brought.preferences;
    else if (brought.kind === 'refused') haul.refused.push({ name, refusal: brought.refusal });
    // A browser saves a second download of a match under another name.
    else if (brought.games.some(({ id }) => !seen.has(id))) {
      for (const { id } of brought.games) seen.add(id);
      haul.matches.push({ ...brought, date: brought.date ?? lastModified });
    }
  }
  haul.matches.sort((a, b) => b.date - a.date);
  return haul;
}

/** @type {(refusal: Refusal, t: Translate) => string} */
export const refusalWords = (refusal, t) =>
  t(`bring.refused.${refusal.cause}`, { detail: 'detail' in refusal ? refusal.detail : MAX_MIB });
