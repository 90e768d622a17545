// Bots in seats. They think in short slices between the server's other work, and report as a page does.

import { setImmediate as breathe } from 'node:timers/promises';
import { driveBot } from '../www/lib/bot/index.js';
import { Reporter } from '../www/lib/round/index.js';
import { Match } from './engine.js';

/** @import { Plan } from '../build/bot/fourfall.js' */
/** @import { Referee } from '../build/engine/fourfall.js' */
/** @import { PlanOrderer } from '../www/lib/bot/index.js' */

const SLICE_MS = 1;

/** One bot thinks at a time, so that a player's report never waits for more than a slice. */
let thinking = Promise.resolve();

export class BotSeat {
  /** In this process. */
  static count = 0;
  #match = new Match();
  #isClosed = false;
  #reporter;
  #pressUntil;

  /**
   * @param {Referee} referee
   * @param {number} seat
   * @param {number} strength
   */
  constructor(referee, seat, strength) {
    const game = referee.game(seat);
    this.seat = seat;
    this.strength = strength;
    this.#reporter = new Reporter(game, seat, referee);
    const fail = (/** @type {unknown} */ error) => this.#isClosed || console.error('a bot stopped:', error);
    this.#pressUntil = driveBot(game, (question) => this.#queue(question), fail);
    BotSeat.count++;
  }

  /** @param {PlanOrderer} question */
  #queue(question) {
    const answer = thinking.then(() => this.#think(question));
    thinking = answer.then(
      () => {},
      () => {},
    );
    return answer;
  }

  /**
   * @param {PlanOrderer} question
   * @returns {Promise<Plan>}
   */
  async #think(question) {
    await breathe();
    if (this.#isClosed) throw new Error('the round is over');
    const { news, startAt } = question(false);
    const job = this.#match.plan(news, startAt, this.strength);
    try {
      while (job.step(SLICE_MS) < 1) await breathe();
      // Its game has been freed, and the keys must not reach that.
      if (this.#isClosed) throw new Error('the round is over');
      return job.answer().value;
    } finally {
      job.free();
    }
  }

  /** @param {number} time Returns its report, if it has one. */
  advance(time) {
    if (!this.#reporter.referee.isPlaying(this.seat)) return undefined;
    this.#pressUntil(time);
    this.#reporter.takeGarbage(time);
    return this.#reporter.next();
  }

  close() {
    this.#isClosed = true;
    this.#match.free();
    this.#reporter.game.free();
    BotSeat.count--;
  }
}
