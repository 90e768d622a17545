// Starts the engine's module, a part at a time.

import { __wbg_set_wasm, reportPanics } from '#engine';
import glue from '#engine-imports';
import { compile } from './compile.js';
import { once } from './fetching.js';

/** @import { WasmSource } from '../types/engine.js' */

/** @type {WebAssembly.Exports | undefined} */
let engine;

/** What the first part calls in the rest, which has to have come by then. */
const rest = new Proxy(
  {},
  {
    get:
      (_, name) =>
      (/** @type {number[]} */ ...given) =>
        Object(engine)[name](...given),
  },
);

/** @param {WebAssembly.Module} module The whole engine, its first part, or the rest once that has started. */
export async function link(module) {
  const { exports } = await WebAssembly.instantiate(module, { glue, rest, first: engine ?? {} });
  const isFirst = !engine;
  engine = { ...engine, ...exports };
  __wbg_set_wasm(engine);
  if (!isFirst) return;
  Object(exports).__wbindgen_start();
  reportPanics();
}

export const isStarted = () => Boolean(engine);
export const isWhole = () => Boolean(engine?.verify);

/**
 * Starts the engine: as much of it as a first piece needs, unless `source` is more. It starts only once, since
 * a second start would swap the memory under live games.
 * @type {(source?: WasmSource, pending?: Promise<Response>) => Promise<void>}
 */
export const init = once(async (source, pending) =>
  link(await compile(source ?? new URL(FIRST_WASM, import.meta.url), pending)),
);

/** Adds what reads stored games, custom rules, goals and drawn boards, and sums a game up. scripts/split.mjs lists it. */
export const wholeEngine = once(async () => {
  if (!engine) await init();
  if (!isWhole()) await link(await compile(new URL(REST_WASM, import.meta.url)));
});
