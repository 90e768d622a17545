// A place in the server's queue. It lasts while its screen or a game against the bot is up.

import { competitionOf, isPassing } from '../../lib/competition/index.js';
import { randomId } from '../../lib/storage/index.js';

/** @import { QueueState } from '#engine' */
/** @import { Services } from '../../lib/contract/index.js' */

const RENEW_MS = 1000;
/** Between one screen or game and the next, nothing holds the search for a moment. */
const LINGER_MS = 300;
/** A player who has touched nothing for this long may have walked away, and would lose a match. */
const IDLE_MS = 180_000;

/** @type {WeakMap<Services, Search>} */
const searches = new WeakMap();

/** @param {Services} services The element's search, which begins if there is none. */
export function searchOf(services) {
  const search = searches.get(services) ?? new Search(services);
  searches.set(services, search);
  return search;
}

/** It dispatches `change` about once a second. */
class Search extends EventTarget {
  began = performance.now();
  /** @type {number | undefined} The strength of the bot that is on offer. */
  bot;
  /** @type {unknown} Why the server didn't answer last time. */
  error;
  #name = randomId();
  #activeAt = performance.now();
  #holders = 0;
  #life = new AbortController();
  #services;
  #competition;

  /** @param {Services} services */
  constructor(services) {
    super();
    this.#services = services;
    this.#competition = competitionOf(services);
    for (const type of ['keydown', 'pointerdown'])
      services.surface.root.addEventListener(type, this.touch, { capture: true, signal: this.#life.signal });
    const { signal } = this.#life;
    document.addEventListener('visibilitychange', () => document.hidden && this.#withdraw(), { signal });
    this.#run();
  }

  get isIdle() {
    return performance.now() - this.#activeAt > IDLE_MS;
  }

  /** Says that the player is there. */
  touch = () => {
    this.#activeAt = performance.now();
  };

  async #run() {
    const { signal } = this.#life;
    while (!signal.aborted) {
      // Nobody is paired from a hidden tab. The player would lose before they saw the match.
      if (!document.hidden && !this.isIdle && (!this.error || isPassing(this.error))) await this.#renew();
      this.dispatchEvent(new Event('change'));
      await new Promise((wake) => setTimeout(wake, RENEW_MS));
    }
  }

  async #renew() {
    try {
      /** @type {QueueState} */
      const { bot, pairing } = await this.#competition.call(`queue/${this.#name}`, { method: 'PUT' });
      [this.bot, this.error] = [bot ?? this.bot, undefined];
      if (!pairing || this.#life.signal.aborted || !this.#holders || document.hidden) return;
      this.#end();
      this.#competition.pairing = pairing;
      this.#services.go.to('online', { room: pairing.room, secret: pairing.secret });
    } catch (error) {
      this.error = error;
    }
  }

  /** @param {AbortSignal} signal The search goes on until this ends. */
  hold(signal) {
    this.#holders++;
    signal.addEventListener('abort', () => {
      this.#holders--;
      setTimeout(() => this.#holders || this.#life.signal.aborted || this.#leave(), LINGER_MS);
    });
  }

  #end() {
    this.#life.abort();
    searches.delete(this.#services);
  }

  #leave() {
    this.#end();
    this.#withdraw();
  }

  /** If this fails, the place lapses by itself within seconds. */
  #withdraw() {
    if (this.#competition.account)
      this.#competition.call('queue', { method: 'DELETE', keepalive: true }).catch(() => {});
  }
}
