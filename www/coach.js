// `fourfall/coach`: the coach without the page. `types/coach.d.ts` is its contract.

import start, * as coach from '#bot';
import { afterInit, compile, once } from './lib/loading/index.js';

let hasStarted = false;
const isStarted = () => hasStarted;

/** @type {typeof import('./types/coach.js').init} */
export const init = once(async (source) => {
  await start({ module_or_path: await compile(source ?? new URL(BOT_WASM, import.meta.url)) });
  hasStarted = true;
});

export const review = afterInit(coach.review, isStarted, 'coach');
export const hint = afterInit(coach.hint, isStarted, 'coach');
export const importReplay = afterInit(coach.importReplay, isStarted, 'coach');
export const solve = afterInit(coach.solve, isStarted, 'coach');
