// Fetches and compiles WebAssembly, and tells the ways that can fail apart.

import { fault } from '../faults/index.js';
import { download } from './fetching.js';

/** @typedef {URL | string | BufferSource | WebAssembly.Module} WasmSource */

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
  // This is no import, so that bundlers have nothing to resolve.
  const files = globalThis.process?.getBuiltinModule?.('fs');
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
