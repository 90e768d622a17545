// Fetches and starts WebAssembly, and tells the ways that can fail apart.

import start, { reportPanics } from '#engine';
import { fault } from './fault.js';

/** @import { WasmSource } from '../types/engine.js' */

const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

/**
 * @param {URL | string} url
 * @param {Promise<Response>} [pending] Its answer, if it has been asked for already.
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(url, pending = fetch(url)) {
  const response = await pending.catch(() => {
    if (new URL(url, globalThis.location?.href).protocol === 'file:') {
      throw fault('file', `${url} can't be read from a file: page; serve it over HTTP`);
    }
    throw fault('network', `${url} could not be fetched; check the connection, CORS and connect-src`);
  });
  if (!response.ok) throw fault('missing', `${url} answered ${response.status}`);
  return response.arrayBuffer();
}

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

/** @type {Promise<void> | undefined} */
let started;
export let loaded = false;
/** @type {Promise<Response> | undefined} */
let early;

/** @param {Promise<Response>} response The engine's module, asked for before this file had loaded. */
export function prefetched(response) {
  early = response;
}

/**
 * @param {WasmSource} [source]
 * @returns {Promise<void>}
 */
export function init(source) {
  // A second start would swap the instance under live games; only a failed one is tried again.
  started ??= compile(source ?? new URL(ENGINE_WASM, import.meta.url), source ? undefined : early)
    .then(async (module) => {
      await start({ module_or_path: module });
      reportPanics();
      loaded = true;
    })
    .catch((error) => {
      started = undefined;
      throw error;
    });
  early = undefined;
  return started;
}
