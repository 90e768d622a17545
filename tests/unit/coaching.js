// The bot's module in Node, asked as the page asks it.

import { readFileSync } from 'node:fs';
import '../../scripts/engine.mjs';
import { Thinker } from '../../www/app/bot/jobs.js';

const module = new WebAssembly.Module(readFileSync(new URL('../../build/bot/fourfall_bg.wasm', import.meta.url)));
const thinker = new Thinker();

export const bot = { ask: (kind, question) => thinker.answer(module, { kind, ...question() }, 50, async () => true) };

/** Numbers from 0 to 1 that are the same in every run. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}
