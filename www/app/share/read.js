// Finds a replay, a game's options or a position in whatever a player or a host has given. The finding is the
// crate's (src/paste), so that the native command reads the same forms.

import { modes } from '#catalog';
import start, { find, findAll } from '#reader';
import { compile } from '../compile.js';
import { fault } from '../fault.js';
import { download, once, script } from '../fetching.js';
import { isPosition, modeFor } from '../modes.js';
import { valueIn } from '../variants.js';
import { MAX_NAME, tooLarge } from './code.js';

/** @import { Mode, Options, Overrides } from '../../types/engine.js' */
/** @import { Choice } from '../types.js' */

/** The code of the largest replay in UTF-16, with room for line breaks. */
const MAX_BYTES = 12 << 20;

const fumens = script(() => import('./fumen.js'));
const reader = once(async () => start({ module_or_path: await compile(new URL(READER_WASM, import.meta.url)) }));

/** @param {Blob | Uint8Array | string} what Once the reader is there for them. */
async function bytesOf(what) {
  const blob = new Blob([/** @type {BlobPart} */ (what)]);
  if (blob.size > MAX_BYTES) throw tooLarge();
  const [bytes] = await Promise.all([blob.arrayBuffer(), reader()]);
  return new Uint8Array(bytes);
}

/** @type {(what: Blob | Uint8Array | string) => Promise<Uint8Array | Record<string, string> | undefined>} A replay, or options as text. */
const findIn = async (what) => find(await bytesOf(what));

/** @type {(what: Blob | string) => Promise<{ before: string, replay: Uint8Array }[]>} Every replay, with the text before it. */
export const readAll = async (what) => findAll(await bytesOf(what));

/**
 * @param {string} text As `width:4,hold:false`; the braces and quotes of JSON do no harm.
 * @returns {Overrides}
 */
function rulesIn(text) {
  const pairs = text.replace(/[{}"]/g, '').split(',').filter(Boolean);
  return Object.fromEntries(
    pairs.map((pair) => pair.split(/[:=]/)).map(([rule, value = '']) => [rule, valueIn(value)]),
  );
}

/**
 * @param {Record<string, string>} fields
 * @returns {Promise<Choice>} Unchecked: the engine names what is wrong with its options.
 */
async function choiceOf({ name = '', rules, board, queue, mode, ...others }) {
  const texts = { mode: mode?.toLowerCase(), board, queue };
  const values = Object.entries(others).map(([option, text]) => [option, valueIn(text)]);
  /** @type {Options} */
  const options = Object.fromEntries([...Object.entries(texts).filter(([, text]) => text), ...values]);
  if (board?.includes('@')) Object.assign(options, (await fumens()).fromFumen(board), queue && { queue });
  if (isPosition(options)) options.mode ??= modeFor(options);
  if (mode && !others.goal && !modes[/** @type {Mode} */ (options.mode)]?.needsGoal) delete options.goal;
  if (rules) options.rules = rulesIn(rules);
  // As in the element's attributes, a frame's address gives its opponent as a level, and may leave that out.
  const opponents = modes[/** @type {Mode} */ (options.mode)]?.choices?.find(({ option }) => option === 'opponent');
  if (opponents && !options.opponent)
    Object.assign(options, { opponent: options.level ?? opponents.usual, level: undefined });
  const title = [...name].slice(0, MAX_NAME).join('').trim();
  return { options, ...(title && { name: title }) };
}

/**
 * @param {Blob | Uint8Array | string} what
 * @returns {Promise<Uint8Array | Choice>} Throws if it holds neither.
 */
export async function readPasted(what) {
  const found = await findIn(what);
  if (!found) throw fault('notAReplay', 'this is not a Fourfall replay, challenge or position');
  if (found instanceof Uint8Array) return found;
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

/** @type {(text: string) => Promise<string>} The fumen in it alone, or else the text as it is. */
export const readFumenText = async (text) => Object(await findIn(text)).board ?? text;

/**
 * @param {string} text With a fumen in it.
 * @returns {Promise<Options>}
 */
export async function readFumen(text) {
  const [fumen, { fromFumen }] = await Promise.all([readFumenText(text), fumens()]);
  return fromFumen(fumen);
}
