// The bot's module in Node, asked as the page asks it.

import { readFileSync } from 'node:fs';
import '../../scripts/engine.mjs';
import { Thinker } from '../../www/app/bot/jobs.js';

const module = new WebAssembly.Module(readFileSync(new URL('../../build/bot/fourfall_bg.wasm', import.meta.url)));
const thinker = new Thinker();

export const bot = { ask: (kind, question) => thinker.answer(module, { kind, ...question() }, 50, async () => true) };
