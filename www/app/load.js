// Fetches and starts WebAssembly, and tells the ways that can fail apart.

import { __wbg_set_wasm, reportPanics } from '#engine';
import glue from '#engine-imports';
import { fault } from './fault.js';
import { download, once } from './fetching.js';

/** @import { WasmSource } from '../types/engine.js' */

const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/**
 * Compiles from bytes, not from a stream, so that a wrong MIME type does no harm.
 * @param {WasmSource} source
 * @param {Promise<Response>} [pending]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(source, pending) {
  if (source instanceof WebAssembly.Module) return source;
  const isUrl = typeof source === 'string' || source instanceof URL;
  // Not an import, so that bundlers have nothing to resolve.
  const files = Object(globalThis).process?.getBuiltinModule?.('fs');
  const local = isUrl && files && !/^(https?|data|blob):/.test(`${source}`);
  const bytes = local
    ? await files.promises.readFile(`${source}`.startsWith('file:') ? new URL(source) : source)
    : await (isUrl ? download(source, pending) : source);
  return WebAssembly.compile(bytes).catch(async () => {
    await WebAssembly.compile(EMPTY_MODULE).catch(() => {
      throw fault('policy', "the page's Content Security Policy lacks 'wasm-unsafe-eval' in script-src");
    });
    throw fault('notWasm', `${isUrl ? source : 'the source'} is not WebAssembly that this browser can run`);
  });
}

/** @type {WebAssembly.Exports | undefined} */
let engine;

/** @param {WebAssembly.Module} module The whole engine, its first part, or the rest once that has started. */
export async function link(module) {
  const { exports } = await WebAssembly.instantiate(module, { glue, first: engine ?? {} });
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

/** Adds what reads stored games and sums a game up. scripts/split.mjs lists it. */
export const wholeEngine = once(async () => {
  if (!engine) await init();
  if (!isWhole()) await link(await compile(new URL(REST_WASM, import.meta.url)));
});
