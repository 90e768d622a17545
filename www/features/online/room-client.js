// This player's view of a room: who is there, and the round, refereed from the same reports as on the server. It has no
// DOM.

import { Referee } from '#engine';
import { Reporter } from '../../lib/round/index.js';
import { Connection } from './connection.js';

/** @import { Game } from '#engine' */
/** @import { Fault } from '../../lib/faults/index.js' */
/** @import { Lobby, RoundNews, ServerMessage } from '../../lib/round/index.js' */
/** @import { Ticket } from './connection.js' */

/**
 * @typedef {object} RoomRound
 * @property {string} id
 * @property {string[]} seats
 * @property {number} seat This player's, or -1.
 * @property {number} origin The page's time at the round's time 0.
 * @property {Referee} referee It is replaced after a dropped connection.
 * @property {string} [stored] How the round stood when it was last stored.
 *
 * @typedef {object} RoomPlayer
 * @property {() => string} name
 * @property {(round: RoomRound) => void} play There is a game to play: make it, and call {@link RoomClient.sit}.
 * @property {(round: RoomRound) => void} store
 * @property {(fault: Fault) => void} refused
 */

const REPORT_MS = 40;
/** While the player's game is on, its record is brought up to date this often. */
const STORE_MS = 2000;

/** It dispatches `change` after anything that it hears. */
export class RoomClient extends EventTarget {
  /** @type {Lobby | undefined} */
  lobby;
  /** @type {RoomRound | undefined} The one that is on, or else the last. */
  round;
  /** @type {Reporter | undefined} */
  #reporter;
  /** After a drop, reports wait until the server has said how much it has. */
  #isInStep = false;
  #reportedAt = 0;
  #player;

  /**
   * @param {string} server
   * @param {Ticket} ticket
   * @param {RoomPlayer} player
   */
  constructor(server, ticket, player) {
    super();
    this.#player = player;
    this.connection = new Connection(server, ticket, {
      name: player.name,
      hear: (message) => {
        this.#hear(message);
        this.#changed();
      },
      changed: () => {
        this.#isInStep = false;
        if (this.connection.state === 'closed' && this.isPlaying) this.#reporter?.flush();
        this.#changed();
      },
    });
  }

  get self() {
    return this.lobby?.members.find(({ id }) => id === this.connection.me);
  }

  get isHost() {
    return this.lobby?.host === this.connection.me;
  }

  /** Whether this player's game still counts. */
  get isPlaying() {
    const { round } = this;
    return Boolean(round && round.seat >= 0 && round.referee.isPlaying(round.seat));
  }

  /** Whether there is a game to play that nobody has sat down to. */
  get isAwaited() {
    return this.isPlaying && this.#isInStep && !this.#reporter;
  }

  /** @param {ServerMessage} message */
  #hear([type, content]) {
    if (type === 'lobby') this.lobby = content;
    else if (type === 'round') this.#takeRound(content);
    else if (type === 'report') this.round?.referee.play(...content);
    else if (type === 'forfeit') this.round?.referee.forfeit(...content);
    else if (type === 'refused') this.#player.refused(content);
  }

  /** @param {RoundNews} news */
  #takeRound({ id, seats, clock, replay }) {
    const referee = Referee.open(replay);
    if (!referee) return;
    const seat = seats.indexOf(this.connection.me);
    if (this.round?.id === id) {
      this.round.referee.free();
      this.round.referee = referee;
      this.#reporter?.goOnFrom(referee);
    } else {
      this.#store(true);
      this.#forget();
      // A round that was over before this player came isn't shown to them.
      if (seat < 0 && referee.isOver) return referee.free();
      this.round = { id, seats, seat, referee, origin: performance.now() - clock };
    }
    this.#isInStep = true;
    if (this.round && this.isAwaited) this.#player.play(this.round);
  }

  #forget() {
    this.round?.referee.free();
    this.round = this.#reporter = undefined;
  }

  #changed() {
    this.#store(this.connection.state === 'closed');
    this.dispatchEvent(new Event('change'));
  }

  /** @param {boolean} isLast Nothing more may be heard of the round. */
  #store(isLast) {
    const { round } = this;
    if (!round || round.seat < 0) return;
    const clock = round.referee.clock(round.seat);
    const going = this.isPlaying ? `playing ${Math.ceil(clock / STORE_MS)}` : 'out';
    const standing = round.referee.isOver ? 'over' : isLast ? 'cut' : going;
    if (round.stored !== standing && clock > 0) this.#player.store(round);
    round.stored = standing;
  }

  /**
   * @param {RoomRound} round
   * @param {Game} game The player's own in that round. It stays the caller's.
   * @param {AbortSignal} signal Ends before the game is freed.
   * @returns {Reporter}
   */
  sit({ seat, referee }, game, signal) {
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
    if (!reporter || !this.#isInStep) return;
    if (now - this.#reportedAt < REPORT_MS && reporter.game.status === 'playing') return;
    const report = reporter.next();
    if (!report) return;
    this.#reportedAt = now;
    this.connection.send('report', [this.round?.id, ...report]);
  }

  leave() {
    this.connection.leave();
    this.#forget();
  }
}
