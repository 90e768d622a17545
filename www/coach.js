// `fourfall/coach`: the coach without the page. `types/coach.d.ts` is its contract.

import start, { solve as count, Job, reportPanics } from '#bot';
import { compile } from './app/compile.js';
import { fault } from './app/fault.js';
import { once } from './app/fetching.js';

/** @import * as Coach from './types/coach.js' */

let isLoaded = false;

/** @type {typeof Coach.init} */
export const init = once(async (source) => {
  await start({ module_or_path: await compile(source ?? new URL(BOT_WASM, import.meta.url)) });
  reportPanics();
  isLoaded = true;
});

/** @param {Record<string, boolean>} claims By what to say if one is false. The glue would convert any value. */
function check(claims) {
  if (!isLoaded) throw new Error('the coach is not loaded: await init() first');
  for (const [message, holds] of Object.entries(claims)) if (!holds) throw fault('invalid', message);
}

/**
 * @template {object} T
 * @param {unknown} given
 * @param {T} usual Every option, and a value of its type.
 * @returns {T}
 */
function optionsIn(given, usual) {
  const chosen = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  for (const [name, value] of chosen) {
    const type = typeof Reflect.get(usual, name);
    check({
      [`there is no option ${name}; use ${Object.keys(usual).join(', ')}`]: Object.hasOwn(usual, name),
      [`${name} must be a ${type}`]: typeof value === type,
    });
  }
  return { ...usual, ...Object.fromEntries(chosen) };
}

/**
 * @param {Uint8Array | ArrayBuffer} replay
 * @param {(bytes: Uint8Array) => Job} begin
 */
function answer(replay, begin) {
  const bytes = replay instanceof ArrayBuffer ? new Uint8Array(replay) : replay;
  check({ 'replay must be a Uint8Array or an ArrayBuffer': ArrayBuffer.isView(bytes) });
  const job = begin(bytes);
  try {
    job.step(Infinity);
    return job.result();
  } finally {
    job.free();
  }
}

/** @type {typeof Coach.review} */
export function review(replay, options) {
  const { style } = optionsIn(options, { style: 'auto' });
  return answer(replay, (bytes) => Job.review(bytes, style));
}

/** @type {typeof Coach.hint} */
export function hint(replay, options) {
  const { style, allClear } = optionsIn(options, { style: 'auto', allClear: false });
  return answer(replay, (bytes) => Job.hint(bytes, style, allClear));
}

/** @type {typeof Coach.solve} */
export function solve(query) {
  const drawn = Array.isArray(query?.board) ? { ...query, board: query.board.join('/') } : query;
  const usual = { board: '', queues: '', lines: 4, hold: true, halfTurns: false };
  const { board, queues, lines, hold, halfTurns } = optionsIn(drawn, usual);
  check({ 'lines must be a whole number': lines === lines >>> 0 });
  // A board may state its own height, which a default mustn't override.
  return count(board, queues, query?.lines === undefined ? undefined : lines, hold, halfTurns);
}
