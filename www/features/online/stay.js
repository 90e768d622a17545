// Ties a visit to an element: it lasts while the room's screen or its game is up, and outlasts a reload.

import { fault } from '../../app/fault.js';
import { fileRound } from '../../app/round/filing.js';
import { nickname } from '../../app/round/names.js';
import { newRun } from '../../app/run.js';
import { keepTicket } from './tickets.js';
import { Visit } from './visit.js';

/** @import { Choice, Services } from '../../app/types.js' */
/** @import { Ticket } from './line.js' */
/** @import { Round } from './visit.js' */
/** @typedef {Pick<Services, 't' | 'go' | 'library' | 'tables' | 'server' | 'surface' | 'warn'>} Parts */

/** Between one screen or game and the next, nothing holds the visit for a moment. */
const LINGER_MS = 1000;

/** @type {WeakMap<Node, Stay>} By shadow root, which outlasts a move of the element. */
const stays = new WeakMap();

/** @param {Parts} parts */
function addressOf({ server }) {
  const written = server();
  if (!written) throw fault('noServer', 'this copy of the game has no room server');
  try {
    const url = new URL(written, document.baseURI);
    if (/^(http|ws)s?:$/.test(url.protocol)) return url.href;
  } catch {}
  throw fault('invalid', 'server must be a web address');
}

/** @type {(parts: Parts) => Stay | undefined} */
export const stayOf = ({ surface }) => stays.get(surface.root.getRootNode());

export class Stay {
  #holders = 0;
  #timer = 0;
  #home;

  /**
   * Leaves the room that the element was in, if any.
   * @param {Parts} parts
   * @param {Ticket} ticket
   */
  constructor(parts, ticket) {
    const address = addressOf(parts);
    stayOf(parts)?.leave();
    this.parts = parts;
    this.#home = parts.surface.root.getRootNode();
    this.visit = new Visit(address, ticket, {
      name: () => nickname(this.parts),
      play: (round) => this.#holders && this.parts.go.start(this.choiceOf(round)),
      file: ({ id, referee, seat }) => fileRound(this.parts.library, referee, seat, `${id}-${seat}`),
      refused: ({ code, message }) => this.parts.warn(fault(code, message)),
    });
    const { line } = this.visit;
    let kept = '';
    this.visit.addEventListener('change', () => {
      const standing = `${line.state} ${line.me}`;
      if (standing === kept) return;
      kept = standing;
      if (line.state === 'open') keepTicket(line.ticket);
      else if (line.state === 'closed' && line.why !== 'lost') keepTicket();
    });
    stays.set(this.#home, this);
    this.#linger();
    line.connect();
  }

  /** @type {(round: Round) => Choice} The player's game, as far as the server has it. */
  choiceOf({ referee, seat, origin }) {
    const { lobby, self } = this.visit;
    const rivals = lobby?.members.filter((member) => member !== self).map(({ wins }) => wins) ?? [];
    const run = { ...newRun(lobby?.terms.firstTo), score: [self?.wins ?? 0, Math.max(0, ...rivals)] };
    const made = referee.game(seat);
    made.releaseAll(made.time);
    made.events();
    const { options } = made;
    return {
      made,
      options,
      run,
      name: this.parts.t(`mode.${options.mode}`),
      brief: { back: 'online', live: { origin }, unfiled: true },
    };
  }

  /** @param {AbortSignal} signal */
  hold(signal) {
    this.#holders++;
    clearTimeout(this.#timer);
    signal.addEventListener('abort', () => --this.#holders || this.#linger());
  }

  #linger() {
    this.#timer = setTimeout(() => this.leave(), LINGER_MS);
  }

  leave() {
    if (stays.get(this.#home) !== this) return;
    stays.delete(this.#home);
    this.visit.leave();
    keepTicket();
  }
}
