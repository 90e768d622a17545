// The bot's worker. It is bundled alone, so that a bundler can copy it like any other file.

import { runJob } from './jobs.js';

const SLICE_MS = 80;

self.onmessage = async ({ data: { id, module, request } }) => {
  /** @param {number} progress */
  const rest = async (progress) => {
    self.postMessage({ id, progress });
    return true;
  };
  try {
    self.postMessage({ id, result: await runJob(module, request, SLICE_MS, rest) });
  } catch (error) {
    self.postMessage({ id, error: `${Object(error).message}` });
  }
};
self.postMessage('ready');
