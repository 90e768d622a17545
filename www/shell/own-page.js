// What the stand-alone page does for the game that a host's page doesn't: the browser's Back button, new releases,
// and music. The page leaves functions on the element, under symbols that hosts have no use for.

/** @import { Settings } from '../lib/storage/index.js' */

const NAVIGATED = Symbol.for('fourfall.navigated');
/** The page also sends an event of this name, when a new release has come. */
const UPDATE = 'fourfall.update';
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

  /** @type {(depth: number, back: () => void) => void} Says how many steps lead home, and what takes the first. */
  offerBack(depth, back) {
    Reflect.get(this.#host, NAVIGATED)?.(depth, back);
  }

  /** @returns {(() => void) | undefined} Moves to a new release, if one has come. */
  get update() {
    return Reflect.get(this.#host, Symbol.for(UPDATE));
  }

  /** @type {(hear: () => void, signal: AbortSignal) => void} */
  onUpdate(hear, signal) {
    this.#host.addEventListener(UPDATE, hear, { signal });
  }
}
