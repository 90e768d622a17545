// This player's view of a room: who is there, and the round, refereed from the same reports as on the server. It has no
// DOM.

import { followAfresh, Referee } from '#engine';
import { SeatedGame } from '../../lib/round/index.js';
import { Connection } from './connection.js';

/** @import { Game, Lobby, RoundProgress, RoundStart, ServerMessage } from '#engine' */
/** @import { Fault } from '../../lib/faults/index.js' */
/** @import { Ticket } from './connection.js' */

/**
 * @typedef {object} RoundState
 * @property {number} seat This player's, or -1.
 * @property {number} origin The page's time at the round's time 0.
 * @property {Referee} referee
 * @property {RoundProgress} progress
 * @property {string} recordId
 * @property {string} [stored] How the round stood when it was last stored.
 *
 * @typedef {RoundStart & RoundState} RoomRound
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
  /** The page's time when the lobby came. */
  lobbyAt = 0;
  /** @type {RoomRound | undefined} The one that is on, or else the last. */
  round;
  /** @type {RoomRound | undefined} The one that frames are about. It becomes `round` once all of it so far has come. */
  #followed;
  /** @type {SeatedGame | undefined} */
  #own;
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
      resume: () => this.#followed?.referee.resume(this.#followed.id) ?? followAfresh(),
      hear: (message) => this.#hear(message),
      follow: (frame) => this.#follow(frame),
      changed: () => {
        if (this.connection.state === 'closed') this.#cut();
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
    const isInStep = this.connection.state === 'open' && this.round === this.#followed && this.round?.referee.isCurrent;
    return this.isPlaying && Boolean(isInStep) && !this.#own;
  }

  /** @param {ServerMessage} heard */
  #hear(heard) {
    if (heard.type === 'lobby') [this.lobby, this.lobbyAt] = [heard.content, performance.now()];
    else if (heard.type === 'round' && heard.content.id !== this.#followed?.id) this.#begin(heard.content);
    else if (heard.type === 'progress' && this.#followed) this.#followed.progress = heard.content;
    else if (heard.type === 'refused') this.#player.refused(heard.content);
    this.#changed();
  }

  /** @param {RoundStart} start */
  #begin(start) {
    const { id, terms, seed, entrants, members } = start;
    const seat = members.indexOf(this.connection.me);
    this.#stopFollowing();
    this.#followed = {
      ...start,
      seat,
      origin: Infinity,
      referee: new Referee(terms, entrants, seed),
      progress: { deadline: Infinity, sides: [], isSetWon: false },
      recordId: `round-${id.toString(36)}${seed.toString(36)}-${seat}`,
    };
  }

  /** @param {Uint8Array} frame */
  #follow(frame) {
    const round = this.#followed;
    if (!round) return;
    const wasCurrent = round.referee.isCurrent;
    // The page's clock stops while its device sleeps, and a frame that was slow gives too late an origin.
    round.origin = Math.min(round.origin, performance.now() - round.referee.follow(frame));
    if (!round.referee.isCurrent) return;
    if (round !== this.round) {
      this.#store(true);
      this.#forget();
      this.round = round;
    }
    if (!wasCurrent && this.isAwaited) this.#player.play(round);
    this.#changed();
  }

  /** The record gets all that the player has played. The referee is then ahead of the server's, and can't follow it. */
  #cut() {
    if (!this.isPlaying || !this.#own) return;
    this.#own.tellReferee();
    this.#stopFollowing();
  }

  #stopFollowing() {
    if (this.#followed !== this.round) this.#followed?.referee.free();
    this.#followed = undefined;
  }

  #forget() {
    this.round?.referee.free();
    this.round = this.#own = undefined;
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
   * @returns {SeatedGame}
   */
  sit({ seat, referee }, game, signal) {
    const own = new SeatedGame(game, seat, referee);
    this.#own = own;
    signal.addEventListener('abort', () => {
      if (this.#own === own) this.#own = undefined;
    });
    return own;
  }

  /** Tells the server what the game has done, unless it has only just been told. */
  report() {
    const [now, own, round] = [performance.now(), this.#own, this.round];
    if (!own || !round || round !== this.#followed || this.connection.state !== 'open') return;
    if (now - this.#reportedAt < REPORT_MS && own.game.status === 'playing') return;
    const report = round.referee.report(round.id, own.seat, own.game);
    if (!report) return;
    this.#reportedAt = now;
    this.connection.report(report);
  }

  leave() {
    this.connection.leave();
    this.#stopFollowing();
    this.#forget();
  }
}
