// What a phone can do for a game: buzz, and keep its screen on.

/** @import { GameEvent } from '#engine' */

/** A game that has been left running lets the screen sleep after this long. */
const IDLE_MS = 120_000;

/**
 * Gives the times for which the device vibrates and rests by turns, in ms.
 * @type {(event: GameEvent) => number[] | undefined}
 */
function patternOf(event) {
  if (event.type === 'clear') return event.lines > 3 || event.spin !== 'none' ? [30, 40, 50] : [14 + 6 * event.lines];
  return { drop: [10], garbage: [45], end: [70, 60, 120] }[/** @type {string} */ (event.type)];
}

/** @param {GameEvent[]} events */
export function vibrate(events) {
  const pattern = events.map(patternOf).findLast(Boolean);
  if (pattern) navigator.vibrate?.(pattern);
}

export class ScreenLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #timer = 0;

  /** @param {boolean} awake Call this again whenever the player does something, or the screen may sleep. */
  keep(awake) {
    clearTimeout(this.#timer);
    if (awake) {
      document.addEventListener('visibilitychange', this.#renew);
      this.#take();
      this.#timer = setTimeout(() => this.keep(false), IDLE_MS);
    } else {
      document.removeEventListener('visibilitychange', this.#renew);
      this.#release();
    }
  }

  #take() {
    // A frame, or a battery saver, may refuse.
    if (!document.hidden) this.#lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  }

  #release() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }

  /** The browser takes the lock from a hidden tab, and a round online goes on meanwhile. */
  #renew = () => {
    this.#release();
    this.#take();
  };
}
