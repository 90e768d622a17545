// The package's main entry: defines <fourfall-game>. Harmless on a server, and when loaded twice.

import { elementClass } from './shell/element.js';

/** @type {Promise<import('./shell/element.js').Loaded> | undefined} */
let loading;

/** This repeats lib/loading's limit, since a file shared with that would be one more to wait for. */
const STALL_MS = 8000;

/** Asks for all that the first piece needs at once, so that no file waits for the one before it. */
async function download() {
  const wasm = fetch(new URL(ENGINE_WASM, import.meta.url));
  // The app hears of a failure, and names it.
  wasm.catch(() => {});
  const scripts = import('./main.js');
  /** @type {Awaited<typeof scripts>} */
  const main = await new Promise((resolve, reject) => {
    setTimeout(() => reject(Object.assign(new Error('no answer came'), { scripts })), STALL_MS);
    scripts.then(resolve, reject);
  });
  // An answer can be read only once.
  const unread = [wasm];
  return { mount: main.mount, init: () => main.init(unread.pop()) };
}

function load() {
  loading ??= download().catch((cause) => {
    loading = undefined;
    throw Object.assign(new Error("the game's scripts could not be fetched", { cause }), { code: 'network' });
  });
  return loading;
}

const registry = globalThis.customElements;
if (registry && !registry.get('fourfall-game')) registry.define('fourfall-game', elementClass(load));
