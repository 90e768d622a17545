// An element's place in a room. It lasts while the room's screen or its game is up, and outlasts a reload.

import { fault } from '../../lib/faults/index.js';
import { newRun } from '../../lib/games/index.js';
import { nickname, storeRound } from '../../lib/round/index.js';
import { addressOf } from '../../lib/server-items/index.js';
import { RoomClient } from './room-client.js';
import { takeSeat } from './seat.js';
import { keepTicket } from './tickets.js';

/** @import { Choice, Services } from '../../lib/contract/index.js' */
/** @import { Ticket } from './connection.js' */
/** @import { RoomRound } from './room-client.js' */

/** Between one screen or game and the next, nothing holds the place for a moment. */
const LINGER_MS = 1000;

/**
 * Each element's membership, by its shadow root, which outlasts a move of the element.
 * @type {WeakMap<Node, RoomMembership>}
 */
const memberships = new WeakMap();

/** @type {(services: Services) => RoomMembership | undefined} */
export const membershipOf = ({ surface }) => memberships.get(surface.root.getRootNode());

export class RoomMembership {
  #holders = 0;
  #timer = 0;
  #life = new AbortController();
  #home;

  /**
   * Leaves the room that the element was in, if any.
   * @param {Services} services
   * @param {Ticket} ticket
   */
  constructor(services, ticket) {
    const address = addressOf(services);
    membershipOf(services)?.leave();
    this.services = services;
    this.#home = services.surface.root.getRootNode();
    this.client = new RoomClient(address, ticket, {
      name: () => nickname(this.services),
      play: (round) => this.#holders && this.services.go.start(this.choiceOf(round)),
      store: ({ recordId, referee, seat }) => storeRound(this.services.library, referee, seat, recordId),
      refused: ({ code, message }) => this.services.warn(fault(code, message)),
    });
    const { connection } = this.client;
    let kept = '';
    this.client.addEventListener('change', () => {
      const standing = `${connection.state} ${connection.me}`;
      if (standing === kept) return;
      kept = standing;
      if (connection.state === 'open') keepTicket(services, connection.ticket);
      else if (connection.state === 'closed' && connection.why !== 'lost') keepTicket(services);
    });
    const { signal } = this.#life;
    addEventListener('pagehide', () => this.#part(), { signal });
    addEventListener('pageshow', () => connection.state === 'open' && keepTicket(services, connection.ticket), {
      signal,
    });
    memberships.set(this.#home, this);
    this.#linger();
    connection.connect();
  }

  /** The page is going. If its ticket can't be kept, nobody can come back to its seat, and so that is given up. */
  #part() {
    const { connection } = this.client;
    if (!connection.me || (connection.state === 'closed' && connection.why !== 'lost')) return;
    if (!keepTicket(this.services, { ...connection.ticket, isFree: true })) connection.leave();
  }

  /** @type {(room: string, isStream: boolean) => boolean} Whether a link leads to where this already is. */
  isAt(room, isStream) {
    const { ticket, state, me } = this.client.connection;
    const isRefused = state === 'closed' && !me;
    return [ticket.id, ticket.cameBy].includes(room) && ticket.isStream === isStream && !isRefused;
  }

  /** @type {(round: RoomRound) => Choice} The player's game, as far as the server has it. */
  choiceOf(round) {
    const { wins = 0, rivalWins = 0 } = round.progress.sides.find(({ seats }) => seats.includes(round.seat)) ?? {};
    const game = round.referee.game(round.seat);
    game.releaseAll(game.time);
    game.events();
    const { options } = game;
    return {
      options,
      run: { ...newRun(round.terms.firstTo), score: [wins, rivalWins] },
      name: this.services.t(`mode.${options.mode}`),
      brief: { back: 'online', unrecorded: true },
      live: { game, origin: round.origin, result: 'roundEnded', addOn: (handle) => takeSeat(this, round, handle) },
    };
  }

  /** @param {AbortSignal} signal The place is kept until this ends. */
  hold(signal) {
    this.#holders++;
    clearTimeout(this.#timer);
    signal.addEventListener('abort', () => --this.#holders || this.#linger());
  }

  #linger() {
    this.#timer = setTimeout(() => this.leave(), LINGER_MS);
  }

  /** Leaves the room for the menu. */
  goHome = () => {
    this.leave();
    this.services.go.home();
  };

  leave() {
    if (memberships.get(this.#home) !== this) return;
    memberships.delete(this.#home);
    this.#life.abort();
    this.client.leave();
    keepTicket(this.services);
  }
}
