// One game in the element, from its first piece to its record.

import { adapt, nextDue } from '#engine';
import { ACTIONS } from '../input/bindings.js';
import { bestOf, MODES, variantOf } from '../modes.js';
import { Saver } from '../storage/saver.js';
import { Session } from './session.js';

/** @import { Game } from '#engine' */
/** @import { Rival } from '../bot/rival.js' */
/** @import { Shell } from '../shell.js' */
/** @import { GameRecord } from '../storage/library.js' */
/** @import { Action, GameEvent, Mode, Options } from '../types/engine.js' */
/** @import { Zen } from './zen.js' */

/**
 * @typedef {object} Origin Where a game came from.
 * @property {Options} again What a restart asks for.
 * @property {boolean} ranked Nothing about it was chosen.
 * @property {string} [save] The saved game that it continues.
 */

const BEAT_MS = 500;

export class Play {
  /** @type {Rival | undefined} */
  rival;
  /** @type {Zen | undefined} */
  zen;
  /** @type {GameRecord | undefined} The best before this game. */
  best;
  /** @type {GameRecord | undefined} Set once the game has ended. */
  record;
  /** When the picture next changes by itself. */
  #due = 0;
  /** When a frame is needed even if it doesn't. */
  #latest = 0;
  #beat = 0;
  /** A pause was asked for before it could start. */
  interrupted = false;
  #closed = false;

  /**
   * @param {Shell} shell
   * @param {Game} game Freed by {@link close}.
   * @param {Origin} origin
   */
  constructor(shell, game, origin) {
    this.shell = shell;
    this.origin = origin;
    /** @type {Mode} */
    this.mode = game.options.mode;
    this.saver = new Saver(shell.library, game, origin);
    this.session = new Session(game, {
      frame: (time) => this.#frame(time),
      replan: () => this.#replan(),
      before: (time) => this.rival?.advance(time),
      slept: () => this.pause(),
      failed: (error) => shell.director.crash(error, 'broken'),
    });
    shell.stage.attach(game);
    shell.library.records(variantOf(game.options)).then((records) => {
      this.best = bestOf(records);
    });
  }

  /** @returns {Game} */
  get game() {
    return this.session.game;
  }

  /** @returns {string} */
  get status() {
    return this.record?.status ?? this.session.status;
  }

  get running() {
    return this.session.status !== 'paused';
  }

  /** @param {number} [beats] Of the countdown, in the modes that have one. */
  resume(beats = 2) {
    if (this.running || this.record) return;
    const { shell, game } = this;
    game.setHandling(shell.store.handling, game.time);
    this.session.run(MODES[this.mode].countdown && !game.time ? beats * BEAT_MS : 0);
    if (this.status === 'countdown') {
      for (const [code, command] of shell.steering) this.press(code, command, performance.now());
    }
    shell.stage.setState('running');
    shell.show();
    shell.director.announce();
  }

  pause() {
    this.interrupted = true;
    if (!this.running) return;
    this.session.pause();
    // The last key may have ended the game, and a listener may then have started another.
    this.#report();
    if (this.record || this.#closed) return;
    this.saver.write();
    this.shell.director.showPause();
  }

  /** @param {string} command Whether a key for it belongs to this game. */
  takes(command) {
    return Boolean(this.zen) || [...ACTIONS, 'pause', 'restart'].includes(command);
  }

  /**
   * @param {string} source
   * @param {string} command
   * @param {number} stamp
   */
  press(source, command, stamp) {
    if (command === 'pause') this.pause();
    else if (command === 'restart') this.shell.director.restart();
    else if (!ACTIONS.includes(/** @type {Action} */ (command))) this.zen?.command(command, stamp);
    else this.session.press(source, adapt(this.game, command), stamp);
  }

  /**
   * @param {number} time
   * @returns {number} The game's time at which another frame is needed.
   */
  #frame(time) {
    const { session, shell } = this;
    const beat = session.status === 'countdown' ? Math.ceil(-time / BEAT_MS) : 0;
    if (beat !== this.#beat) {
      this.#beat = beat;
      shell.stage.countdown(beat);
      shell.sound.beat(beat);
    }
    if (session.touched || time >= this.#due) this.#report();
    shell.director.announce();
    if (this.#closed) return 0;
    const clockDue = shell.stage.hud.update(this.game, false);
    this.#latest = beat || !this.game.time || this.rival ? 0 : clockDue;
    return Math.min(this.#latest, this.#due);
  }

  #replan() {
    // What has already come due is still to be shown.
    if (this.game.time < this.#due) this.#due = nextDue(this.game) ?? Infinity;
    return Math.min(this.#latest, this.#due);
  }

  /** Shows, sounds and stores what has happened. */
  #report() {
    const { shell, game } = this;
    this.session.touched = false;
    this.#due = nextDue(game) ?? Infinity;
    /** @type {GameEvent[]} */
    const events = game.events();
    shell.stage.update(events);
    shell.sound.play(events);
    this.zen?.follow(events);
    const clears = events.filter((event) => event.type === 'clear');
    const split = this.mode === 'sprint' && clears.length && this.best?.splits[game.lines - 1];
    if (split) shell.stage.hud.compare(clears[clears.length - 1].time - split);

    if (game.status !== 'playing') this.finish();
    else if (events.some(({ type }) => type === 'lock' || type === 'undo' || type === 'redo')) this.saver.write();
    if (!this.record && events.length) this.#rollOver();
    // Fetched now, so that the result doesn't wait on the network.
    if (this.game.pieces === 1) shell.more().catch(() => {});
    // Last, since a listener may start another game.
    for (const { type, ...clear } of clears) shell.emit('clear', clear);
    this.#tellEnd();
  }

  #rollOver() {
    const next = this.game.rollOver();
    if (!next) return;
    const full = this.game;
    this.saver.finish();
    this.saver = new Saver(this.shell.library, next, { ...this.origin, save: undefined });
    this.saver.write();
    this.session.swap(next);
    this.shell.stage.attach(next);
    this.shell.stage.setState('running');
    full.free();
  }

  /** @type {object | undefined} */
  #ending;

  /** Ends the game and records it. Zen has no other end. */
  finish() {
    this.session.halt();
    const { record, replay } = this.saver.finish();
    const { mode, score, lines, pieces, time, status } = record;
    const { options, level } = this.game;
    this.record = record;
    this.#ending = { mode, seed: options.seed, score, lines, level, pieces, time, status, options, replay };
    this.shell.director.showResult(true);
    queueMicrotask(() => this.#tellEnd());
  }

  #tellEnd() {
    const ending = this.#ending;
    this.#ending = undefined;
    if (!ending) return;
    this.shell.director.announce();
    this.shell.emit('end', ending);
  }

  /** @param {'keep' | 'discard' | 'broken'} fate Of its save. A broken game must not be touched again. */
  close(fate) {
    this.#closed = true;
    this.session.halt();
    this.rival?.close(fate === 'broken');
    this.zen?.close();
    this.saver.close(fate);
    if (fate !== 'broken') this.game.free();
  }
}
