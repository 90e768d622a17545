// `npm run build`: sets up what is missing and writes dist/.

import { ensurePackages, ensureWasmTarget, say } from './tools.mjs';
import { buildWasm } from './wasm.mjs';

ensureWasmTarget();
// Rust compiles while npm installs.
const modules = buildWasm();
ensurePackages();
await modules;
// Imported now, since it needs packages that may only just have been installed.
await (await import('./site.mjs')).buildSite();
say('built dist/');
