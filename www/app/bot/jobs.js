// Runs the bot's module. The same code serves the worker and, where none can start, the page.

import start, { Job, Match, reportPanics } from '#bot';

/**
 * @typedef {object} Request
 * @property {'opponent' | keyof typeof COACHING} kind
 * @property {Uint8Array} bytes The game's replay. For the opponent: its journal, from where the last request's ended.
 * @property {number} [startAt] For the opponent: the earliest time that it may press a key.
 * @property {string} [style]
 * @property {boolean} [allClear] For a hint: it goes for any all clear in sight.
 * @property {number} [index] For a verdict: the piece,
 * @property {Uint8Array} [tried] the replay of another try at it,
 * @property {string} [aim] and the review's reason.
 * @property {string} [board] An opener's picture, or the board whose chance of an all clear is wanted,
 * @property {string} [queues] over this pattern.
 */

/** @type {Record<Exclude<keyof import('./client.js').Answers, 'opponent'>, (request: Request) => Job>} */
const COACHING = {
  hint: ({ bytes, style = 'auto', allClear = false }) => Job.hint(bytes, style, allClear),
  allClear: ({ bytes }) => Job.allClear(bytes),
  turns: ({ bytes }) => Job.turns(bytes),
  review: ({ bytes, style = 'auto' }) => Job.review(bytes, style),
  verdict: ({ bytes, index = 0, tried = bytes, style = 'auto', aim = '' }) =>
    Job.verdict(bytes, index, tried, style, aim),
  puzzle: ({ bytes }) => Job.puzzle(bytes),
  blame: ({ bytes }) => Job.blame(bytes),
  opener: ({ bytes, board = '' }) => Job.opener(bytes, board),
  lapses: ({ bytes, style = 'auto' }) => Job.lapses(bytes, style),
  chance: ({ board = '', queues = '' }) => Job.chance(board, queues),
};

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
  async answer(module, request, sliceMs, rest) {
    const { kind, bytes, startAt = 0 } = request;
    started ??= start({ module_or_path: module }).then(reportPanics);
    await started;
    const job = kind === 'opponent' ? this.#plan(bytes, startAt) : COACHING[kind](request);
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
