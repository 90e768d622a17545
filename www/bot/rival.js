// The opponent's hands: asks the bot for a piece's keys, and presses them at their times.

import { Thinker } from './thinker.js';

/** @import { Game } from '#engine' */
/** @import { Play } from '../play/play.js' */

const MIN_LEAD_MS = 40;

export class Rival {
  #thinker = new Thinker();
  ready = this.#thinker.ready;
  /** @type {[time: number, action: string][]} */
  #keys = [];
  /** When the present plan's piece locks; infinite while an answer is awaited. */
  #until = 0;
  /** How far ahead a plan must start for the answer to come in time. */
  #lead = 120;

  /** @param {Play} play */
  constructor(play) {
    this.play = play;
    this.side = /** @type {Game} */ (play.game.opponent());
  }

  /** @param {number} time The game is about to advance to this. */
  advance(time) {
    while (this.#keys.length && this.#keys[0][0] <= time) {
      const [[at, action]] = this.#keys.splice(0, 1);
      this.side.keyDown(action, at);
      this.side.keyUp(action, at);
      this.play.session.touched = true;
    }
    if (time < this.#until) return;
    this.#until = Infinity;
    const { director } = this.play.shell;
    this.#plan(Math.ceil(time + this.#lead)).catch((error) => director.play === this.play && director.crash(error));
  }

  /** @param {number} startAt */
  async #plan(startAt) {
    const asked = performance.now();
    const { keys, until } = await this.#thinker.think('opponent', this.side.replay(), { startAt });
    this.#lead = Math.max(MIN_LEAD_MS, this.#lead * 0.7, Math.min((performance.now() - asked) * 1.3 + 10, 2000));
    // Keys that are late would land somewhere else, so the bot is asked again.
    const late = keys.length > 0 && keys[0][0] < this.side.time;
    this.#keys = late ? [] : keys;
    this.#until = late ? 0 : until;
  }

  /** @param {boolean} broken The engine has panicked, so its objects are left alone. */
  close(broken) {
    this.#thinker.close();
    if (!broken) this.side.free();
  }
}
