// The bot's worker. It is bundled alone, so that a bundler can copy it like any other file.

import { messageOf } from '../faults/index.js';
import { JobRunner } from './jobs.js';

const SLICE_MS = 80;

const jobs = new JobRunner();

/** @type {(progress: number, bulletin?: import('#bot').Bulletin) => Promise<boolean>} */
async function rest(progress, bulletin) {
  self.postMessage({ progress, bulletin });
  return true;
}

self.onmessage = async ({ data: { module, job } }) => {
  try {
    self.postMessage({ result: await jobs.answer(module, job, SLICE_MS, rest) });
  } catch (error) {
    self.postMessage({ error: `${messageOf(error)}` });
  }
};
self.postMessage('ready');
