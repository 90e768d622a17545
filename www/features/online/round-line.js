// A line with a player's game online: their team, and the news of the round.

import { h, setText } from '../../core/dom.js';
import { newsOf } from './round-news.js';

/** @import { Services } from '../../lib/contract/index.js' */
/** @import { RoomRound } from './room-client.js' */

const UPDATE_MS = 250;

export class RoundLine {
  #news = h('span');
  #updatedAt = 0;
  #deadline;
  #round;
  #services;

  /**
   * @param {RoomRound} round
   * @param {Pick<Services, 't' | 'say'>} services
   */
  constructor(round, services) {
    const { t } = services;
    const { team } = round.entrants[round.seat];
    this.#round = round;
    this.#services = services;
    this.#deadline = round.progress.deadline;
    this.node = h('p.banner-line.round-line', {}, team > 0 && h(`span.team${team}`, {}, t(`team.${team}`)), this.#news);
    this.update();
  }

  update() {
    if (performance.now() - this.#updatedAt < UPDATE_MS) return;
    this.#updatedAt = performance.now();
    const round = this.#round;
    setText(this.#news, newsOf(round, round.referee.standings(), this.#services.t));
    if (round.progress.deadline < this.#deadline) {
      this.#deadline = round.progress.deadline;
      this.node.classList.add('urgent');
      this.#services.say(`${this.#news.textContent}`);
    }
    this.node.hidden = !this.node.textContent;
  }
}
