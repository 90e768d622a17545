// One stay in a room: who is there, and the round, refereed here from the same reports as on the server. It has no DOM.

import { Referee } from '#engine';
import { Reporter } from '../../app/round/reporter.js';
import { Line } from './line.js';

/** @import { Lobby, RoundNews } from '../../app/round/terms.js' */
/** @import { Fault } from '../../app/types.js' */
/** @import { Game } from '../../types/engine.js' */
/** @import { Ticket } from './line.js' */

/**
 * @typedef {object} Round
 * @property {string} id
 * @property {string[]} seats
 * @property {number} seat This player's, or -1.
 * @property {number} origin The page's time at the round's time 0.
 * @property {Referee} referee Replaced after a dropped line.
 * @property {string} [filed] How it stood when it was last filed.
 *
 * @typedef {object} Guest
 * @property {() => string} name
 * @property {(round: Round) => void} play There is a game to play: make it, and call {@link Visit.sit}.
 * @property {(round: Round) => void} file
 * @property {(fault: Fault) => void} refused
 */

const REPORT_MS = 40;
/** While the player's game is on, its record is brought up to date this often. */
const FILE_MS = 2000;

/** It dispatches `change` after anything that it hears. */
export class Visit extends EventTarget {
  /** @type {Lobby | undefined} */
  lobby;
  /** @type {Round | undefined} The one that is on, or else the last. */
  round;
  /** @type {Reporter | undefined} */
  #reporter;
  /** Reports wait after a drop, until the server has said how much it has. */
  #isBriefed = false;
  #reportedAt = 0;

  /**
   * @param {string} server
   * @param {Ticket} ticket
   * @param {Guest} guest
   */
  constructor(server, ticket, guest) {
    super();
    this.guest = guest;
    this.line = new Line(server, ticket, {
      name: () => this.guest.name(),
      hear: (type, message) => {
        this.#hearers[type]?.(message);
        this.#changed();
      },
      changed: () => {
        this.#isBriefed = false;
        if (this.line.state === 'closed' && this.isPlaying) this.#reporter?.flush();
        this.#changed();
      },
    });
  }

  get self() {
    return this.lobby?.members.find(({ id }) => id === this.line.me);
  }

  get isHost() {
    return this.lobby?.host === this.line.me;
  }

  /** Whether this player's game still counts. */
  get isPlaying() {
    const { round } = this;
    return Boolean(round && round.seat >= 0 && round.referee.isPlaying(round.seat));
  }

  /** Whether there is a game to play that nobody has sat down to. */
  get isAwaited() {
    return this.isPlaying && this.#isBriefed && !this.#reporter;
  }

  /** @type {Record<string, (message: any) => void>} */
  #hearers = {
    lobby: (lobby) => Object.assign(this, { lobby }),
    round: (news) => this.#brief(news),
    report: ([seat, records, clock]) => this.round?.referee.play(seat, records, clock),
    forfeit: ([seat, why]) => this.round?.referee.forfeit(seat, why),
    refused: (fault) => this.guest.refused(fault),
  };

  /** @param {RoundNews} news */
  #brief({ id, seats, clock, replay }) {
    const referee = /** @type {Referee} */ (Referee.open(replay));
    const seat = seats.indexOf(this.line.me);
    if (this.round?.id === id) {
      this.round.referee.free();
      this.round.referee = referee;
      this.#reporter?.goOnFrom(referee);
    } else {
      this.#file(true);
      this.#forget();
      // One that was over before this player came is no news of theirs.
      if (seat < 0 && referee.isOver) return referee.free();
      this.round = { id, seats, seat, referee, origin: performance.now() - clock };
    }
    this.#isBriefed = true;
    if (this.round && this.isAwaited) this.guest.play(this.round);
  }

  #forget() {
    this.round?.referee.free();
    this.round = this.#reporter = undefined;
  }

  #changed() {
    this.#file(this.line.state === 'closed');
    this.dispatchEvent(new Event('change'));
  }

  /** @param {boolean} isLast Nothing more may be heard of the round. */
  #file(isLast) {
    const { round } = this;
    if (!round || round.seat < 0) return;
    const clock = round.referee.clock(round.seat);
    const going = this.isPlaying ? `playing ${Math.ceil(clock / FILE_MS)}` : 'out';
    const standing = round.referee.isOver ? 'over' : isLast ? 'cut' : going;
    if (round.filed !== standing && clock > 0) this.guest.file(round);
    round.filed = standing;
  }

  /**
   * @param {Game} game The player's own in the present round. It stays the caller's.
   * @param {AbortSignal} signal Ends before the game is freed.
   * @returns {Reporter}
   */
  sit(game, signal) {
    const { seat, referee } = /** @type {Round} */ (this.round);
    const reporter = new Reporter(game, seat, referee);
    this.#reporter = reporter;
    signal.addEventListener('abort', () => {
      if (this.#reporter === reporter) this.#reporter = undefined;
    });
    return reporter;
  }

  /** Tells the server what the game has done, unless it has only just been told. */
  report() {
    const [now, reporter] = [performance.now(), this.#reporter];
    if (!reporter || !this.#isBriefed) return;
    if (now - this.#reportedAt < REPORT_MS && reporter.game.status === 'playing') return;
    const report = reporter.next();
    if (!report) return;
    this.#reportedAt = now;
    this.line.send('report', [this.round?.id, ...report]);
  }

  leave() {
    this.line.leave();
    this.#forget();
  }
}
