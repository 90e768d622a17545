// Runs a game against the wall clock: the countdown, pauses, held keys, and a frame whenever one is needed.

/** @import { Action, Game } from '#engine' */

const NEAR_MS = 25;
/** A frame this late may have key events queued behind it. */
const STALL_MS = 50;
/** One this late means that the machine slept, which is no time to play through. */
const SLEEP_MS = 5000;
/** The actions that repeat while their key is held. */
const REPEATING = /left|right|softDrop/;

/**
 * @typedef {object} Hooks
 * @property {(time: number) => number} frame `time` is before the game's own in a countdown. Returns the
 *   game's time at which another frame is needed; an input always brings one.
 * @property {() => number} [replan] Gives the time of the next frame again, after a release that may have called a
 *   repeat off.
 * @property {(time: number) => void} [before] The game is about to advance to `time`.
 * @property {() => void} [slept] It is to be paused. Without this, it plays on through the time that has passed.
 * @property {(error: unknown) => void} failed The engine has broken down.
 */

export class Session {
  /** @type {'countdown' | 'playing' | 'paused'} */
  status = 'paused';
  /** Whether an input has come since the owner last cleared this. */
  touched = true;
  /** The page's time at the game's time 0. */
  origin = 0;
  #lastStamp = 0;
  /** When the next frame should come. */
  #expected = 0;
  #timer = 0;
  #request = 0;
  /** @type {Map<string, [Action, number]>} What each key, button or finger holds down, and since when. */
  #held = new Map();

  /**
   * @param {Game} game
   * @param {Hooks} hooks
   */
  constructor(game, hooks) {
    this.game = game;
    this.hooks = hooks;
  }

  /** The game's clock as it runs on between frames. */
  get time() {
    const running = this.status === 'playing' ? Math.min(performance.now(), this.#expected) - this.origin : 0;
    return Math.max(this.game.time, Math.floor(running));
  }

  /** @param {number} [countdown] */
  run(countdown = 0) {
    this.#lastStamp = performance.now();
    this.origin = this.#lastStamp + countdown - this.game.time;
    this.status = countdown ? 'countdown' : 'playing';
    this.touched = true;
    this.#wake();
  }

  /** @param {number} [stamp] When the next frame is needed; at once if absent. */
  #wake(stamp = 0) {
    const now = performance.now();
    clearTimeout(this.#timer);
    if (this.#request || this.status === 'paused') return;
    this.#expected = Math.max(stamp + 0.5, now);
    const request = () => {
      this.#request = requestAnimationFrame(this.#frame);
    };
    // A timer is too coarse to stand in for the last frame or two.
    if (stamp - now > NEAR_MS) this.#timer = setTimeout(request, Math.ceil(stamp - now));
    else request();
  }

  /** Stops the loop without touching the game. */
  halt() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.status = 'paused';
    this.#held.clear();
  }

  /** Stops where the player last saw it. */
  pause() {
    const { time } = this;
    this.halt();
    this.game.releaseAll(time);
  }

  /**
   * Carries on in the game that this one was rolled over into.
   * @param {Game} game
   */
  swap(game) {
    this.origin += this.game.time;
    this.game = game;
    this.#held.clear();
  }

  /** @param {number} stamp */
  #frame = (stamp) => {
    const now = performance.now();
    const late = now - this.#expected;
    // After a stall, stay a frame behind, so that queued keys still go in at their own times.
    const previous = this.#lastStamp;
    // A frame's stamp can be older than the timer that asked for it.
    this.#lastStamp = Math.max(stamp, Math.min(this.#expected, now));
    const until = late > STALL_MS ? previous : this.#lastStamp;
    this.#request = 0;
    this.#at(until, (time) => this.game.tick(time));
    try {
      if (this.status !== 'paused') this.#wake(this.hooks.frame(until - this.origin) + this.origin);
    } catch (error) {
      this.hooks.failed(error);
    }
  };

  /**
   * @param {number} stamp
   * @param {(time: number) => void} apply
   */
  #at(stamp, apply) {
    const time = stamp - this.origin;
    // A key can come before the first frame after a sleep.
    const { slept } = this.hooks;
    if (slept && this.status !== 'paused' && performance.now() - this.#expected > SLEEP_MS) return slept();
    try {
      if (this.status === 'countdown' && time >= this.game.time) this.#go();
      if (this.status !== 'playing') return;
      this.hooks.before?.(time);
      apply(time);
    } catch (error) {
      this.hooks.failed(error);
    }
  }

  /** Keys that repeat start as held. So do turns and hold, where the rules let those act on a piece as it comes in. */
  #go() {
    this.status = 'playing';
    this.touched = true;
    const carried = this.game.rules.initial ? /left|right|softDrop|rotate|hold/ : REPEATING;
    for (const [action, stamp] of this.#held.values()) {
      if (carried.test(action)) this.game.keyDown(action, stamp - this.origin);
    }
  }

  /**
   * Any input but a key.
   * @param {number} stamp
   * @param {(time: number) => void} apply
   */
  input(stamp, apply) {
    this.touched = true;
    this.#at(stamp, apply);
    this.#wake();
  }

  /**
   * @param {string} source
   * @param {Action} action
   * @param {number} stamp
   */
  press(source, action, stamp) {
    // A second press means that the release never arrived.
    this.release(source, stamp);
    // A player who has seen enough of a resumed game needn't wait.
    if (this.status === 'countdown' && this.game.time)
      this.origin = Math.min(this.origin, Math.floor(stamp) - this.game.time);
    this.input(stamp, (time) => this.game.keyDown(action, time));
    if (this.status !== 'paused') this.#held.set(source, [action, stamp]);
  }

  /**
   * @param {string} source
   * @param {number} stamp
   */
  release(source, stamp) {
    const [action] = this.#held.get(source) ?? [];
    if (!action) return;
    const holders = [...this.#held.values()].filter(([held]) => held === action);
    if (holders.length === 1) this.#at(stamp, (time) => this.game.keyUp(action, time));
    this.#held.delete(source);
    // Letting go can move the piece only by handing over to another key.
    if (this.#held.size) this.input(stamp, () => {});
    else if (REPEATING.test(action) && this.hooks.replan && this.status === 'playing')
      this.#wake(this.hooks.replan() + this.origin);
  }

  /** @param {number} stamp */
  releaseAll(stamp) {
    for (const source of this.#held.keys()) this.release(source, stamp);
  }
}
