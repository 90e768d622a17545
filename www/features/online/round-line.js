// A line with a player's game online: their team, and the news of the round.

import { h, setText } from '../../core/dom.js';
import { newsOf } from './round-news.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { RoomRound } from './room-client.js' */

const UPDATE_MS = 250;

export class RoundLine {
  #news = h('span');
  #updatedAt = 0;
  #deadline;
  #round;
  #t;

  /**
   * @param {RoomRound} round
   * @param {Translate} t
   */
  constructor(round, t) {
    const { team } = round.entrants[round.seat];
    this.#round = round;
    this.#t = t;
    this.#deadline = round.progress.deadline;
    this.node = h('p.round-line', {}, team > 0 && h(`span.team${team}`, {}, t(`team.${team}`)), this.#news);
    this.update();
  }

  update() {
    if (performance.now() - this.#updatedAt < UPDATE_MS) return;
    this.#updatedAt = performance.now();
    const round = this.#round;
    setText(this.#news, newsOf(round, round.referee.standings(), this.#t));
    this.node.classList.toggle('urgent', round.progress.deadline < this.#deadline);
    this.node.hidden = !this.node.textContent;
  }
}
