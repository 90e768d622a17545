// Starts the engine's module.

import start from '#engine';
import { compile } from './compile.js';
import { once } from './fetching.js';

/** @import { WasmSource } from './compile.js' */

let hasStarted = false;

export const isEngineStarted = () => hasStarted;

/**
 * The engine starts only once, since a second start would swap the memory under live games.
 * @type {(source?: WasmSource, pending?: Promise<Response>) => Promise<void>}
 */
export const startEngine = once(async (source, pending) => {
  await start({ module_or_path: await compile(source ?? new URL(ENGINE_WASM, import.meta.url), pending) });
  hasStarted = true;
});
