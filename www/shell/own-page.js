// What the stand-alone page does for the game that a host's page doesn't: the browser's Back button, addresses, new
// releases, installing, and music. The page leaves functions on the element, under symbols that hosts have no use for.

/** @import { Settings } from '../lib/storage/index.js' */

/**
 * @typedef {object} Whereabouts
 * @property {number} depth How many steps lead home.
 * @property {() => void} back Takes the first of them.
 * @property {boolean} [holdsGame] A game is on, or lies under the screen.
 * @property {string} [address] It is empty for what has none, and absent while that isn't known.
 */

const NAVIGATED = Symbol.for('fourfall.navigated');
/** The page sends an event of this name when it has left one of the next two functions, or taken it away. */
const OFFER = 'fourfall.offer';
const [UPDATE, INSTALL] = [Symbol.for('fourfall.update'), Symbol.for('fourfall.install')];
/** The music's volume on the stand-alone page, until the player sets it. */
const USUAL_MUSIC = 50;

export class OwnPage {
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Settings} settings */
  volumes({ volume, music }) {
    const isOwnPage = NAVIGATED in this.#host && window === top;
    return { effects: volume, music: music !== 'auto' ? music : isOwnPage && volume ? USUAL_MUSIC : 0 };
  }

  /** @param {Whereabouts} whereabouts */
  navigated(whereabouts) {
    Reflect.get(this.#host, NAVIGATED)?.(whereabouts);
  }

  /** @returns {(() => void) | undefined} Moves to a new release, if one has come. */
  get update() {
    return Reflect.get(this.#host, UPDATE);
  }

  /** @returns {(() => void) | undefined} Has the browser install the game, if it can. */
  get install() {
    return Reflect.get(this.#host, INSTALL);
  }

  /** @type {(hear: () => void, signal: AbortSignal) => void} */
  onOffer(hear, signal) {
    this.#host.addEventListener(OFFER, hear, { signal });
  }
}
