// The bot's module in Node, asked as the page asks it.

import { readFileSync } from 'node:fs';
import '../../scripts/engine.mjs';
import { JobRunner } from '../../www/lib/bot/jobs.js';

const module = new WebAssembly.Module(readFileSync(new URL('../../build/bot/fourfall_bg.wasm', import.meta.url)));
const runner = new JobRunner();

export const bot = {
  ask: async (question, replays) => (await runner.answer(module, { question, ...replays }, 50, async () => true)).value,
};
