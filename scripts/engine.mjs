// Starts the built engine in Node, for the tests and the benchmarks. Import it before `#engine` is used.

import { readFileSync } from 'node:fs';
import { initSync } from '#engine';

initSync({ module: readFileSync(new URL('../build/engine/fourfall_bg.wasm', import.meta.url)) });
