// Runs the bot's module. The same code serves the worker and, where none can start, the page.

import start, { Job, reportPanics } from '#bot';

/**
 * @typedef {object} Request
 * @property {'opponent' | 'hint' | 'review'} kind
 * @property {Uint8Array} replay
 * @property {number} startAt For the opponent: the earliest time that it may press a key.
 */

/** @type {Promise<unknown> | undefined} */
let started;

/**
 * @param {WebAssembly.Module} module
 * @param {Request} request
 * @param {number} sliceMs
 * @param {(progress: number) => Promise<boolean>} rest Called between slices; false gives the job up.
 * @returns {Promise<unknown>}
 */
export async function runJob(module, { kind, replay, startAt }, sliceMs, rest) {
  started ??= start({ module_or_path: module }).then(reportPanics);
  await started;
  const job = Job[kind](replay, startAt);
  try {
    for (let progress = job.step(sliceMs); progress < 1; progress = job.step(sliceMs)) {
      if (!(await rest(progress))) return undefined;
    }
    return job.result();
  } finally {
    job.free();
  }
}
