// Runs a game against the wall clock: the frame loop, the countdown, pauses and held keys.

/** @import { Game } from '#engine' */
/** @import { Action } from '../types/engine.js' */

/** A gap between frames this long may have key events queued behind it. */
const STALL_MS = 50;
/** A gap this long was the machine asleep, and no time to play through. */
const SLEEP_MS = 5000;

/**
 * @typedef {object} Hooks
 * @property {(time: number, now: number) => void} frame `time` is negative in the countdown.
 * @property {(time: number) => void} [before] The game is about to advance to `time`.
 * @property {() => void} [slept]
 * @property {(error: unknown) => void} failed
 */

export class Session {
  /** @type {'countdown' | 'playing' | 'paused'} */
  status = 'paused';
  /** Whether an input has come since the owner last cleared this. */
  touched = true;
  /** The page's time at the game's time 0. */
  #origin = 0;
  #lastStamp = 0;
  #lastRun = 0;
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

  /** @param {number} [countdown] */
  run(countdown = 0) {
    this.#lastStamp = this.#lastRun = performance.now();
    this.#origin = this.#lastRun + countdown - this.game.time;
    this.status = countdown ? 'countdown' : 'playing';
    this.touched = true;
    cancelAnimationFrame(this.#request);
    this.#request = requestAnimationFrame(this.#frame);
  }

  /** Stops the loop without touching the game. */
  halt() {
    cancelAnimationFrame(this.#request);
    this.status = 'paused';
    this.#held.clear();
  }

  /** Stops where the player last saw it. */
  pause() {
    this.halt();
    this.game.releaseAll(this.game.time);
  }

  /**
   * Carries on in the game that this one was rolled over into.
   * @param {Game} game
   */
  swap(game) {
    this.#origin += this.game.time;
    this.game = game;
    this.#held.clear();
  }

  /** @param {number} stamp */
  #frame = (stamp) => {
    const now = performance.now();
    const gap = now - this.#lastRun;
    if (gap > SLEEP_MS && this.hooks.slept) return this.hooks.slept();
    // After a stall, stay a frame behind, so that queued keys still go in at their own times.
    const until = gap > STALL_MS ? this.#lastStamp : stamp;
    this.#lastStamp = stamp;
    this.#lastRun = now;
    this.#request = requestAnimationFrame(this.#frame);
    this.#at(until, (time) => this.game.tick(time));
    try {
      if (this.status !== 'paused') this.hooks.frame(until - this.#origin, now);
    } catch (error) {
      this.hooks.failed(error);
    }
  };

  /**
   * @param {number} stamp
   * @param {(time: number) => void} apply
   */
  #at(stamp, apply) {
    const time = stamp - this.#origin;
    try {
      if (this.status === 'countdown' && time >= 0) this.#go();
      if (this.status !== 'playing') return;
      this.hooks.before?.(time);
      apply(time);
    } catch (error) {
      this.hooks.failed(error);
    }
  }

  /** Keys that repeat start as held; the rest would act on a piece that the player hasn't begun. */
  #go() {
    this.status = 'playing';
    this.touched = true;
    for (const [action, stamp] of this.#held.values()) {
      if (/left|right|softDrop/.test(action)) this.game.keyDown(action, stamp - this.#origin);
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
  }

  /**
   * @param {string} source
   * @param {Action} action
   * @param {number} stamp
   */
  press(source, action, stamp) {
    // A second press means that the release never arrived.
    this.release(source, stamp);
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
    if (holders.length === 1) this.input(stamp, (time) => this.game.keyUp(action, time));
    this.#held.delete(source);
  }
}
