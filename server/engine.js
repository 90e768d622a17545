// The very modules that the page runs, from the checkout's build.

import { readFileSync } from 'node:fs';
import '../scripts/engine.mjs';
import { initSync } from '../build/bot/fourfall.js';

initSync({ module: readFileSync(new URL('../build/bot/fourfall_bg.wasm', import.meta.url)) });

export { Match } from '../build/bot/fourfall.js';
export { ladder, rotations, setLengths } from '../build/catalog.js';
export { cleanName, resolve, setAfter } from '../build/engine/fourfall.js';
