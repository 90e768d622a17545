// The package's main entry: defines <fourfall-game>. Harmless on a server, and when loaded twice.

import { elementClass } from './app/element.js';

/** Asks for all that the first piece needs at once, so that no file waits for the one before it. */
async function load() {
  const wasm = fetch(new URL(ENGINE_WASM, import.meta.url));
  // The app hears of a failure, and names it.
  wasm.catch(() => {});
  const [main, engine] = await Promise.all([import('./main.js'), import('./app/load.js')]);
  engine.prefetched(wasm);
  return { mount: main.mount, init: engine.init };
}

const registry = globalThis.customElements;
if (registry && !registry.get('fourfall-game')) registry.define('fourfall-game', elementClass(load));
