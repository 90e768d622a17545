// One player's side of a round: it tells the referee what the game has done, and takes the garbage that is owed.

import { checksum, journalFrom } from '#engine';

/** @import { Game, Referee } from '#engine' */
/** @import { Report } from './terms.js' */

/** With nothing else to tell, the clock is reported this often. */
const QUIET_MS = 200;
/** Reports wait once they are this far ahead of their echoes, so that a line which has stalled holds no flood. */
const WINDOW_MS = 1500;

export class Reporter {
  #offset = 0;
  #clock = 0;
  #pieces = 0;

  /**
   * @param {Game} game
   * @param {number} seat
   * @param {Referee} referee
   */
  constructor(game, seat, referee) {
    this.game = game;
    this.seat = seat;
    this.referee = referee;
    this.goOnFrom(referee);
  }

  /** @param {Referee} referee Whatever it hasn't heard is reported again. */
  goOnFrom(referee) {
    this.referee = referee;
    this.#offset = referee.length(this.seat);
    this.#clock = referee.clock(this.seat);
  }

  /** Whether the game goes on, and has garbage to take. */
  get isOwed() {
    return this.game.status === 'playing' && this.referee.owed(this.seat, this.game).length > 0;
  }

  /** @param {number} time The game is brought there first, since an attack on the way cancels garbage. */
  takeGarbage(time) {
    this.game.tick(time);
    for (const rows of this.referee.owed(this.seat, this.game)) this.game.receiveGarbage(rows, time);
  }

  /** @returns {Report | undefined} There is no report if the news can wait. */
  next() {
    const { game, referee, seat } = this;
    const hasEnded = game.status !== 'playing';
    // A game can end within a millisecond, and the report has to reach past that.
    const clock = game.time + Number(hasEnded);
    if (!referee.isPlaying(seat) || this.#clock - referee.clock(seat) > WINDOW_MS) return undefined;
    const records = journalFrom(game, this.#offset);
    const quiet = hasEnded || game.pieces !== this.#pieces ? 1 : QUIET_MS;
    if (!records.length && clock - this.#clock < quiet) return undefined;
    /** @type {Report} */
    const report = [this.#offset, records, clock, checksum(game)];
    [this.#offset, this.#clock, this.#pieces] = [this.#offset + records.length, clock, game.pieces];
    return report;
  }

  /** Gives a referee that is at hand all that it hasn't heard. */
  flush() {
    this.goOnFrom(this.referee);
    const [, records, clock] = this.next() ?? [];
    if (records) this.referee.play(this.seat, records, Number(clock));
  }
}
