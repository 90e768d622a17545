// Finds a replay, a game's options or a position in whatever a player or a host has given. The finding is the
// crate's (src/paste), so that the native command reads the same forms.

import { modes } from '#catalog';
import start, { findInText, findPiece, findReplays } from '#reader';
import { fault } from '../faults/index.js';
import { isPosition, modeFor } from '../games/index.js';
import { compile, download, once, script } from '../loading/index.js';
import { fieldsOf } from '../values/index.js';
import { clipped, MAX_CAPTION, MAX_NAME } from './code.js';
import { rulesIn, valueIn } from './rules-text.js';

/** @import { Mode, Options } from '#engine' */
/** @import { Choice } from '../contract/index.js' */

/** The code of the largest replay in UTF-16, with room for line breaks. */
const MAX_BYTES = 12 << 20;

const fumens = script(() => import('../fumen/index.js'));
const reader = once(async () => start({ module_or_path: await compile(new URL(READER_WASM, import.meta.url)) }));

/** @param {Blob | Uint8Array | string} what Gives its bytes, once the reader's module has started. */
async function bytesOf(what) {
  const blob = new Blob([/** @type {BlobPart} */ (what)]);
  if (blob.size > MAX_BYTES)
    throw fault('tooMuchText', `there is too much to read: the limit is ${MAX_BYTES >> 20} MiB`);
  const [bytes] = await Promise.all([blob.arrayBuffer(), reader()]);
  return new Uint8Array(bytes);
}

/**
 * A replay, options as text, or word that it is another program's.
 * @type {(what: Blob | Uint8Array | string) => Promise<Uint8Array | Record<string, string> | 'foreign' | undefined>}
 */
async function findIn(what) {
  const found = findInText(await bytesOf(what));
  if (typeof found === 'number') throw fault('tooManyPages', `the fumen is too long: the limit is ${found} pages`);
  return found;
}

/**
 * Whether it is one of TETR.IO's files, by its name. One that has been renamed is told by its content.
 * @param {unknown} what
 * @returns {what is File}
 */
export const isForeignFile = (what) => what instanceof File && /\.(ttrm?|ttc)$/i.test(what.name);

/** @param {unknown} what Whether it is one of our own replays, by its name. */
export const isReplayFile = (what) => what instanceof File && what.name.endsWith('.fourfall');

/**
 * Finds every replay, with the text before, between and after them.
 * @type {(what: Blob | string) => Promise<{ replays: Uint8Array[], texts: string[] }>}
 */
export async function readAll(what) {
  const [replays, texts] = findReplays(await bytesOf(what));
  return { replays, texts };
}

/** @type {(what: Blob | string) => Promise<number | undefined>} The piece at which a replay's link opens, from 0. */
export const readPiece = async (what) => findPiece(await bytesOf(what));

/**
 * Reads the position and the caption of a fumen's first page.
 * @type {(fumen: string) => Promise<{ position: Options, caption: string }>}
 */
async function firstPageOf(fumen) {
  const { positionOf, readPages } = await fumens();
  const [page] = readPages(fumen, 1);
  return { position: positionOf(page), caption: page.caption };
}

/**
 * @param {Record<string, string>} fields
 * @returns {Promise<Choice>} Unchecked: the engine names what is wrong with its options.
 */
async function choiceOf({ name = '', caption, rules, board, queue, mode, ...others }) {
  const texts = { mode: mode?.toLowerCase(), board, queue };
  const values = Object.entries(others).map(([option, text]) => [option, valueIn(text)]);
  /** @type {Options} */
  const options = Object.fromEntries([...Object.entries(texts).filter(([, text]) => text), ...values]);
  const page = board?.includes('@') ? await firstPageOf(board) : undefined;
  Object.assign(options, page?.position, queue && { queue });
  if (isPosition(options)) options.mode ??= modeFor(options);
  if (mode && !others.goal && !modes[/** @type {Mode} */ (options.mode)]?.needsGoal) delete options.goal;
  if (rules) options.rules = rulesIn(rules);
  // As in the element's attributes, a frame's address gives its opponent as a level, and may leave that out.
  const opponents = modes[/** @type {Mode} */ (options.mode)]?.choices?.find(({ option }) => option === 'opponent');
  if (opponents && !options.opponent)
    Object.assign(options, { opponent: options.level ?? opponents.usual, level: undefined });
  const [title, words] = [clipped(name, MAX_NAME), clipped(caption ?? page?.caption ?? '', MAX_CAPTION)];
  return { options, ...(title && { name: title }), ...(words && { caption: words }) };
}

/**
 * @param {Blob | Uint8Array | string} what
 * @returns {Promise<Uint8Array | Choice | 'foreign'>} Throws if it holds none of these.
 */
export async function readPasted(what) {
  const found = await findIn(what);
  if (!found) throw fault('notAReplay', 'this is not a Fourfall replay, challenge or position');
  if (found instanceof Uint8Array || found === 'foreign') return found;
  return found.replay ? readReplay(found.replay) : choiceOf(found);
}

/**
 * @param {string} source A code, text with one in it, or a file's URL.
 * @returns {Promise<Uint8Array>}
 */
export async function readReplay(source) {
  const named = await findIn(source);
  const found = named instanceof Uint8Array || !/[./]/.test(source) ? named : await findIn(await download(source));
  if (found instanceof Uint8Array) return found;
  throw fault('notAReplay', 'this is not a Fourfall replay');
}

/** @type {(what: Blob | string) => Promise<string | undefined>} The fumen in it alone, if it has one. */
export async function readFumenText(what) {
  const { board } = fieldsOf(await findIn(what));
  return typeof board === 'string' && board.includes('@') ? board : undefined;
}

/**
 * @param {string} text Any text with a fumen in it.
 * @returns {Promise<Options>}
 */
export const readFumen = async (text) => (await firstPageOf((await readFumenText(text)) ?? text)).position;
