// One game against the clock, with its save and whatever rides along. It has no DOM, and leaves phases to its owner.

import { actions } from '#catalog';
import { adapt, nextDue, resolve } from '#engine';
import { Session } from '../core/session.js';
import { isWhole } from './load.js';
import { hasCountdown } from './modes.js';
import { Saver } from './storage/saver.js';

/** @import { ClearEvent, Game, Options } from '../types/engine.js' */
/** @import { Library } from './storage/library.js' */
/** @import { GameRecord } from './storage/rows.js' */
/** @import { Claim } from './storage/saver.js' */
/** @import { AddOn, Fate, Ride } from './types.js' */

/** With no lock to prompt it, a game is saved this often. */
const SAVE_MS = 900;
/** A frame that comes anyway, this much sooner, spares one for the save alone. */
const EARLY_MS = 250;
/** A restart after this many pieces may be a slip. */
const SLIP_PIECES = 10;

/**
 * @typedef {object} Origin Where a game came from.
 * @property {Options} again What a restart asks for.
 * @property {boolean} ranked It could be a best when it began, and nobody chose its seed.
 * @property {string} [name] The player's name for its rules.
 * @property {string} [caption]
 * @property {import('./run.js').Run} run
 * @property {import('#engine').Brief} [brief]
 * @property {Claim} [claim] On the saved game that it continues.
 *
 * @typedef {object} Owner
 * @property {(clears: ClearEvent[]) => void} progressed Also when the countdown ends, the game ends or it rolls over.
 * @property {() => void} slept
 * @property {(error: unknown, fate: Fate) => void} failed
 * @property {() => void} taken It has been continued in another tab.
 */

export class Play {
  /** @type {GameRecord | undefined} The best before this game. */
  best;
  /** @type {ReturnType<Saver['finish']> | undefined} Set once the game has ended. */
  ending;
  /** @type {{ options: Options, claim?: Claim } | undefined} In a set, the game that is saved to follow this one. */
  nextRound;
  /** @type {Set<unknown>} The features whose add-ons are aboard. */
  riders = new Set();
  /** @type {AddOn[]} */
  #addOns = [];
  /** @type {Promise<unknown> | undefined} Until its add-ons have loaded. */
  equipping;
  /** When the picture next changes by itself. */
  #due = 0;
  /** When an add-on needs a frame even if it doesn't. */
  #latest = 0;
  /** @type {Game[]} Rolled over or replaced, and freed with the game that went on from them. */
  #earlier = [];
  #life = new AbortController();
  /** Ends when it is closed. */
  signal = this.#life.signal;

  /**
   * @param {Game} game Freed by {@link close}.
   * @param {Origin} origin
   * @param {Library} library
   * @param {Owner} owner
   */
  constructor(game, origin, library, owner) {
    this.origin = origin;
    this.owner = owner;
    this.name = origin.name;
    this.run = origin.run;
    this.setup = { ...resolve(game.options), brief: origin.brief, caption: origin.caption };
    this.saver = new Saver(library, game, origin, owner.taken);
    this.session = new Session(game, {
      frame: (time) => this.#frame(time),
      replan: () => this.#replan(),
      before: (time) => {
        for (const addOn of this.#addOns) addOn.before?.(time);
      },
      slept: origin.brief?.live ? undefined : owner.slept,
      failed: (error) => owner.failed(error, 'broken'),
    });
    library.standing(this.setup.variant).then((standing) => {
      this.best = standing?.best;
    });
  }

  /** @returns {Game} */
  get game() {
    return this.session.game;
  }

  get running() {
    return this.session.status !== 'paused';
  }

  /** Whether a restart now would keep the game for good, and say so. A race is restarted on purpose, many times over. */
  get isWorthKeeping() {
    return !this.ending && !this.origin.brief && !hasCountdown(this.setup) && this.game.pieces >= SLIP_PIECES;
  }

  /** The clock as it runs on between frames. */
  get time() {
    return this.session.time;
  }

  /**
   * @param {(ride: Ride) => AddOn} make Not called if the game has been closed.
   * @returns {AddOn | undefined}
   */
  add(make) {
    if (this.signal.aborted) return undefined;
    const addOn = make({
      setup: this.setup,
      game: () => this.game,
      input: (stamp, apply) => this.session.input(stamp, apply),
      changed: () => {
        this.session.touched = true;
      },
      replace: (game) => this.#swap(game),
      fail: (error) => this.signal.aborted || this.owner.failed(error, 'keep'),
    });
    this.#addOns.push(addOn);
    return addOn;
  }

  /** @type {import('../core/types.js').Sink['press']} */
  press(source, command, stamp) {
    const action = actions.find((name) => name === command);
    if (action) this.session.press(source, adapt(this.game, action), stamp);
    else if (command === 'undo' || command === 'redo') this.session.input(stamp, (time) => this.game[command](time));
    else if (this.equipping) this.equipping.then(() => this.running && this.press(source, command, stamp));
    else for (const addOn of this.#addOns) addOn.command?.(command, stamp);
  }

  /**
   * Stops where the player last saw it. One that others are playing too only lets go of its keys.
   * @returns {ClearEvent[]} Its last keys may have cleared rows, or ended it.
   */
  pause() {
    if (!this.running) return [];
    if (this.setup.brief?.live) {
      this.session.releaseAll(performance.now());
      this.press('', 'pause', performance.now());
      return [];
    }
    this.session.pause();
    const clears = this.#catchUp();
    this.saver.write();
    return clears;
  }

  /**
   * @param {number} time
   * @returns {number} The game's time at which another frame is needed.
   */
  #frame(time) {
    const clears = this.session.touched || time >= this.#due ? this.#catchUp() : undefined;
    if (time >= this.saver.time + SAVE_MS - EARLY_MS && this.game.status === 'playing') this.saver.write();
    // The first frames after a countdown come at once, so that the clock is seen to start.
    this.#latest = Math.min(
      this.game.time && this.session.status === 'playing' ? this.saver.time + SAVE_MS : 0,
      ...this.#addOns.map((addOn) => addOn.frame?.(time) ?? Infinity),
    );
    // Last, since the host's listeners may close this game.
    if (clears) this.owner.progressed(clears);
    return Math.min(this.#latest, this.#due);
  }

  #replan() {
    // What has already come due is still to be shown.
    if (this.game.time < this.#due) this.#due = nextDue(this.game) ?? Infinity;
    return Math.min(this.#latest, this.#due);
  }

  /** Passes on and stores what has happened. */
  #catchUp() {
    const { game } = this;
    this.session.touched = false;
    this.#due = nextDue(game) ?? Infinity;
    const events = game.events();
    for (const addOn of this.#addOns) addOn.follow?.(events);
    if (game.status === 'playing' && events.length) {
      if (events.some(({ type }) => type === 'lock' || type === 'undo' || type === 'redo')) this.saver.write();
      this.#rollOver();
    }
    return events.filter((event) => event.type === 'clear');
  }

  #rollOver() {
    // A game is never near its limit before the rest of the engine has come.
    const next = isWhole() && this.game.rollOver();
    if (!next) return;
    this.saver.finish();
    this.saver = new Saver(this.saver.library, next, { ...this.origin, claim: undefined }, this.owner.taken);
    this.saver.write();
    this.#swap(next);
  }

  /** @param {Game} game */
  #swap(game) {
    this.#earlier.push(this.game);
    this.session.swap(game);
  }

  /** Ends the game and records it. One without a goal or a top has no other end. */
  finish() {
    this.session.halt();
    // An add-on may have replaced it.
    this.saver.game = this.game;
    this.ending = this.saver.finish();
    return this.ending;
  }

  /** @param {Fate} fate */
  close(fate) {
    this.#life.abort();
    this.session.halt();
    for (const addOn of this.#addOns) addOn.close?.(fate);
    this.saver.close(fate, fate === 'abandon' && this.isWorthKeeping);
    if (fate !== 'broken') for (const game of [...this.#earlier, this.game]) game.free();
  }
}
