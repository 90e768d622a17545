// One game against the clock, with its save and its add-ons. It has no DOM, and leaves phases to its owner.

import { actions } from '#catalog';
import { adapt, nextDue, resolve } from '#engine';
import { Session } from '../core/session.js';
import { BEAT_MS, hasCountdown, isSaved } from '../lib/games/index.js';
import { Saver, splitsOfBest } from '../lib/storage/index.js';
import { isOneOf } from '../lib/values/index.js';

/** @import { Action, ClearEvent, Game, Handling, Options } from '#engine' */
/** @import { Sink } from '../core/types.js' */
/** @import { AddOn, CloseReason, Ending, GameHandle, Origin, Subject } from '../lib/contract/index.js' */
/** @import { Claim, Library } from '../lib/storage/index.js' */

/** With no lock to prompt it, a game is saved this often. */
const SAVE_MS = 900;
/** A frame that comes up to this much before a save is due takes the save, so that it needs no frame of its own. */
const EARLY_MS = 250;
/** A restart after this many pieces may be a slip. */
const SLIP_PIECES = 10;

/**
 * @typedef {object} Owner
 * @property {(clears: ClearEvent[]) => void} progressed It is also called when the countdown ends, and when the game
 *   ends or rolls over.
 * @property {() => void} slept
 * @property {(error: unknown, reason: CloseReason) => void} failed
 * @property {() => void} taken It has been continued in another tab.
 */

export class Play {
  /** @type {Float64Array | undefined} The splits of the best before this game. */
  bestSplits;
  /** @type {Ending | undefined} This is set once the game has ended. */
  ending;
  /** @type {{ options: Options, claim?: Claim } | undefined} In a set, the game that is saved to follow this one. */
  nextRound;
  /** @type {Set<unknown>} The features whose add-ons it has. */
  features = new Set();
  /** @type {AddOn[]} */
  #addOns = [];
  /** @type {Promise<unknown> | undefined} This is set until its add-ons have loaded. */
  equipping;
  /** When the picture next changes by itself. */
  #due = 0;
  /** When an add-on needs a frame even if it doesn't. */
  #latest = 0;
  /** @type {Game[]} The games that were rolled over or replaced. They are freed with the one that went on from them. */
  #earlier = [];
  /** @type {Partial<Record<Action, Action>>} What each key does under the game's rules, which never change. */
  #adapted = {};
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
    this.live = origin.live;
    this.setup = { ...resolve(game.options), brief: origin.brief, caption: origin.caption };
    this.saver = new Saver(library, game, origin, owner.taken);
    this.session = new Session(game, {
      frame: (time) => this.#frame(time),
      replan: () => this.#replan(),
      before: (time) => {
        for (const addOn of this.#addOns) addOn.before?.(time);
      },
      slept: this.#hasSharedClock ? undefined : owner.slept,
      failed: (error) => owner.failed(error, 'broken'),
    });
    library.standing(this.setup.variant).then(async (standing) => {
      this.bestSplits = await splitsOfBest(library, this.setup, standing?.best, this.signal);
    });
  }

  /** @returns {Game} */
  get game() {
    return this.session.game;
  }

  get running() {
    return this.session.status !== 'paused';
  }

  /** Whether players on other devices have the same clock, which then stops for nobody. */
  get #hasSharedClock() {
    return this.live?.origin !== undefined;
  }

  /** Whether it has come to its end by itself. */
  get isOver() {
    return this.live?.isOver?.() ?? this.game.status !== 'playing';
  }

  /** Whether the player may end it as it stands. A game with no ranking and no goal has no other end. */
  get mayFinish() {
    const { rank, puzzle } = this.setup;
    return this.live ? Boolean(this.live.mayFinish?.()) : !rank && !puzzle;
  }

  /** @returns {Subject} */
  get subject() {
    return { setup: this.setup, game: this.game, options: this.origin.again, name: this.name };
  }

  /**
   * Whether a restart now would keep the game for good, and say so. A race is restarted on purpose, many times over.
   */
  get isWorthKeeping() {
    return !this.ending && isSaved(this.origin) && !hasCountdown(this.setup) && this.game.pieces >= SLIP_PIECES;
  }

  /** The clock as it runs on between frames. */
  get time() {
    return this.session.time;
  }

  /**
   * @param {(handle: GameHandle) => AddOn} make It isn't called if the game has been closed.
   * @returns {AddOn | undefined}
   */
  add(make) {
    if (this.signal.aborted) return undefined;
    const addOn = make({
      setup: this.setup,
      signal: this.signal,
      game: () => this.game,
      press: (source, action, stamp) => this.#pressKey(source, action, stamp),
      input: (stamp, apply) => this.session.input(stamp, apply),
      changed: () => {
        this.session.touched = true;
      },
      moveOrigin: (origin) => Object.assign(this.session, { origin }),
      replace: (game) => this.#swap(game),
      fail: (error) => this.signal.aborted || this.owner.failed(error, 'keep'),
    });
    this.#addOns.push(addOn);
    return addOn;
  }

  /**
   * Starts the game's clock, or lets it go on.
   * @param {number} beats The length of the countdown, if the game has one.
   * @param {Handling} handling The player's. Players who share a device have their own.
   * @returns {boolean} Whether there is a countdown first.
   */
  start(beats, handling) {
    const { game, setup, live } = this;
    // A pause hides a ranked field, so the player needs a moment to see it again.
    const usual = (game.time ? setup.rank : live || hasCountdown(setup)) ? beats * BEAT_MS : 0;
    const countdown = live?.origin === undefined ? usual : live.origin + game.time - performance.now();
    if (!live?.keys) game.setHandling(handling, game.time);
    this.session.run(countdown);
    for (const addOn of this.#addOns) addOn.run?.(countdown);
    return countdown !== 0;
  }

  /** @type {Sink['press']} */
  press(source, command, stamp) {
    const isOwn = !this.live?.keys;
    if (isOwn && isOneOf(actions, command)) this.#pressKey(source, command, stamp);
    else if (isOwn && (command === 'undo' || command === 'redo'))
      this.session.input(stamp, (time) => this.game[command](time));
    else if (this.equipping) this.equipping.then(() => this.running && this.press(source, command, stamp));
    else for (const addOn of this.#addOns) addOn.command?.(command, stamp, source);
  }

  /** @type {GameHandle['press']} */
  #pressKey(source, action, stamp) {
    this.#adapted[action] ??= adapt(this.game, action);
    this.session.press(source, this.#adapted[action], stamp);
  }

  /** @type {Sink['release']} */
  release(source, stamp) {
    this.session.release(source, stamp);
    for (const addOn of this.#addOns) addOn.release?.(source, stamp);
  }

  /**
   * Stops where the player last saw it. A game whose clock is shared only lets go of its keys.
   * @returns {ClearEvent[]} Its last keys may have cleared rows, or ended it.
   */
  pause() {
    if (!this.running) return [];
    if (this.#hasSharedClock) {
      this.session.releaseAll(performance.now());
      this.press('', 'pause', performance.now());
      return [];
    }
    this.session.pause();
    for (const addOn of this.#addOns) addOn.pause?.();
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
    // This comes last, since the host's listeners may close this game.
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
    const next = this.game.rollOver();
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

  /** Ends the game and records it. */
  finish() {
    this.session.halt();
    for (const addOn of this.#addOns) addOn.finish?.();
    // An add-on may have replaced it.
    this.saver.game = this.game;
    const { record, storing, replay } = this.saver.finish();
    this.ending = { ...this.subject, replay, id: record.id, run: this.run, record, storing };
    for (const addOn of this.#addOns) addOn.ended?.(this.ending);
    return this.ending;
  }

  /** @param {CloseReason} reason */
  close(reason) {
    this.#life.abort();
    this.session.halt();
    for (const addOn of this.#addOns) addOn.close?.(reason);
    this.saver.close(reason, reason === 'abandon' && this.isWorthKeeping);
    if (reason !== 'broken') for (const game of [...this.#earlier, this.game]) game.free();
  }
}
