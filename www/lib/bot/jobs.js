// Runs the bot's module. The same code serves the worker and, where none can start, the page.

import start, { Job, Match } from '#bot';

/** @import { Answer, Bulletin, Question } from '#bot' */

/**
 * @typedef {object} CoachOrder
 * @property {Question} question
 * @property {Uint8Array} [replay] The game that the question is about.
 * @property {Uint8Array} [tried] For a verdict, the replay of the other try.
 *
 * @typedef {object} PlanOrder Asks for the opponent's next keys.
 * @property {Uint8Array} news The match's journal, from where the last order's ended.
 * @property {number} startAt The earliest time at which the opponent may press a key.
 *
 * @typedef {CoachOrder | PlanOrder} JobOrder
 */

/** @type {Promise<unknown> | undefined} */
let started;

export class JobRunner {
  /** @type {Match | undefined} */
  #match;

  /**
   * @param {WebAssembly.Module} module
   * @param {JobOrder} order
   * @param {number} sliceMs
   * @param {(progress: number, bulletin?: Bulletin) => Promise<boolean>} rest It is called between slices, and false gives
   *   the job up.
   * @returns {Promise<Answer | undefined>}
   */
  async answer(module, order, sliceMs, rest) {
    started ??= start({ module_or_path: module });
    await started;
    const job = this.#begin(order);
    try {
      for (let progress = job.step(sliceMs); progress < 1; progress = job.step(sliceMs)) {
        if (!(await rest(progress, job.bulletin()))) return undefined;
      }
      return job.answer();
    } finally {
      job.free();
    }
  }

  /** @param {JobOrder} order */
  #begin(order) {
    if ('question' in order) return new Job(order.question, order.replay ?? new Uint8Array(), order.tried);
    this.#match ??= new Match();
    return this.#match.plan(order.news, order.startAt);
  }

  free() {
    this.#match?.free();
    this.#match = undefined;
  }
}
