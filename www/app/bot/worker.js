// The bot's worker. It is bundled alone, so that a bundler can copy it like any other file.

import { Thinker } from './jobs.js';

const SLICE_MS = 80;

const thinker = new Thinker();

/** @param {number} progress */
async function rest(progress) {
  self.postMessage({ progress });
  return true;
}

self.onmessage = async ({ data: { module, request } }) => {
  try {
    self.postMessage({ result: await thinker.answer(module, request, SLICE_MS, rest) });
  } catch (error) {
    self.postMessage({ error: `${Object(error).message}` });
  }
};
self.postMessage('ready');
