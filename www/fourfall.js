// The package's main entry: it defines <fourfall-game>. Importing it on a server, or twice, does no harm.

import { elementClass } from './shell/element.js';

/** @type {Promise<import('./shell/element.js').Loaded> | undefined} */
let loading;

/** lib/loading has the same limit. Importing it from there would add a file to the first download. */
const STALL_MS = 8000;

/** Asks for all that the first piece needs at once, so that no file waits for the one before it. */
async function download() {
  const wasm = fetch(new URL(ENGINE_WASM, import.meta.url));
  // The app reports a failed download when it reads the response, so the failure is ignored here.
  wasm.catch(() => {});
  const scripts = import('./main.js');
  /** @type {Awaited<typeof scripts>} */
  const main = await new Promise((resolve, reject) => {
    setTimeout(() => reject(Object.assign(new Error('no answer came'), { scripts })), STALL_MS);
    scripts.then(resolve, reject);
  });
  // A response's body can be read only once, so a second `init` has to fetch the engine again.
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
