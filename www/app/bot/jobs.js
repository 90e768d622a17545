// Runs the bot's module. The same code serves the worker and, where none can start, the page.

import start, { Job, Match, reportPanics } from '#bot';

/**
 * @typedef {object} Request
 * @property {'opponent' | 'hint' | 'review'} kind
 * @property {Uint8Array} bytes The game's replay. For the opponent: its journal, from where the last request's ended.
 * @property {number} [startAt] For the opponent: the earliest time that it may press a key.
 */

/** @type {Promise<unknown> | undefined} */
let started;

export class Thinker {
  /** @type {Match | undefined} */
  #match;

  /**
   * @param {WebAssembly.Module} module
   * @param {Request} request
   * @param {number} sliceMs
   * @param {(progress: number) => Promise<boolean>} rest Called between slices; false gives the job up.
   * @returns {Promise<unknown>}
   */
  async answer(module, { kind, bytes, startAt = 0 }, sliceMs, rest) {
    started ??= start({ module_or_path: module }).then(reportPanics);
    await started;
    const job = kind === 'opponent' ? this.#plan(bytes, startAt) : Job[kind](bytes);
    try {
      for (let progress = job.step(sliceMs); progress < 1; progress = job.step(sliceMs)) {
        if (!(await rest(progress))) return undefined;
      }
      return job.result();
    } finally {
      job.free();
    }
  }

  /** @type {Match['plan']} */
  #plan(news, startAt) {
    this.#match ??= new Match();
    return this.#match.plan(news, startAt);
  }

  free() {
    this.#match?.free();
    this.#match = undefined;
  }
}
