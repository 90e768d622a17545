// The bot's module in Node, asked as the page asks it.

import { readFileSync } from 'node:fs';
import '../../scripts/engine.mjs';
import { JobRunner } from '../../www/lib/bot/jobs.js';

const module = new WebAssembly.Module(readFileSync(new URL('../../build/bot/fourfall_bg.wasm', import.meta.url)));
const runner = new JobRunner();

export const bot = {
  /** With `onProgress`, each slice is as short as it can be. */
  async ask(question, replays, onProgress) {
    const rest = async (progress, bulletin) => {
      onProgress?.(progress, bulletin);
      return true;
    };
    return (await runner.answer(module, { question, ...replays }, onProgress ? 0 : 50, rest)).value;
  },
};
