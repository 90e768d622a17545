// The package's main entry: defines <fourfall-game>. Harmless on a server, and when loaded twice.

import { elementClass } from './app/element.js';

/** @type {Promise<import('./app/element.js').Loaded> | undefined} */
let loading;

/** As in app/fetching.js, which can't be imported here: a shared file would be one more to wait for. */
const STALL_MS = 8000;

/** Asks for all that the first piece needs at once, so that no file waits for the one before it. */
async function download() {
  const wasm = fetch(new URL(FIRST_WASM, import.meta.url));
  // The app hears of a failure, and names it.
  wasm.catch(() => {});
  const scripts = Promise.all([import('./main.js'), import('./app/load.js')]);
  const [main, engine] = await new Promise((resolve, reject) => {
    setTimeout(() => reject(Object.assign(new Error('no answer came'), { scripts })), STALL_MS);
    scripts.then(resolve, reject);
  });
  // An answer can be read only once.
  const unread = [wasm];
  return { mount: main.mount, init: () => engine.init(undefined, unread.pop()) };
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
