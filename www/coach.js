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
 * @param {Uint8Array} replay
 * @param {() => Job} begin
 */
function answer(replay, begin) {
  check({ 'replay must be a Uint8Array': ArrayBuffer.isView(replay) });
  const job = begin();
  try {
    job.step(Infinity);
    return job.result();
  } finally {
    job.free();
  }
}

/** @type {typeof Coach.review} */
export const review = (replay, { style = 'auto' } = {}) => answer(replay, () => Job.review(replay, `${style}`));

/** @type {typeof Coach.hint} */
export const hint = (replay, { style = 'auto', allClear = false } = {}) =>
  answer(replay, () => Job.hint(replay, `${style}`, allClear));

/** @type {typeof Coach.solve} */
export function solve(query) {
  const { board, queues, lines, hold = true, halfTurns = false } = Object(query);
  check({
    'board must be text': typeof board === 'string',
    'queues must be text': typeof queues === 'string',
    'lines must be a whole number': lines === lines >>> 0,
  });
  return count(board, queues, lines, hold, halfTurns);
}
