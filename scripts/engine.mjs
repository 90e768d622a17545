// Starts the built engine in Node, for the tests and the benchmarks. Import it before `#engine` is used.

import { readFileSync } from 'node:fs';
import { link } from '../www/app/load.js';

await link(new WebAssembly.Module(readFileSync(new URL('../build/engine/whole.wasm', import.meta.url))));
