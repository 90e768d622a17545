// The ways from one phase to another: starting, pausing, ending, and running a feature's action. It has no DOM.

import { modes } from '#catalog';
import { canBeBest, Game, isRanked, resolve } from '#engine';
import { describeFault, unfetched } from './fault.js';
import { baseOf } from './machine.js';
import { BEAT_MS, dailySeed, hasCountdown } from './modes.js';
import { Play } from './play.js';

/** @import { ClearEvent } from '../types/engine.js' */
/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Features } from './features.js' */
/** @import { Machine, Phase } from './machine.js' */
/** @import { Origin } from './play.js' */
/** @import { Library } from './storage/library.js' */
/** @import { SettingsStore } from './storage/settings.js' */
/** @import { Choice, Fate, Request } from './types.js' */
/** @typedef {{ replay: Uint8Array, origin: Origin, state?: FourfallState }} Parked */

/** Mashing keeps the result up for this long after the end, and after each press. */
const MASH_MS = 600;

/**
 * @typedef {object} Surroundings
 * @property {Machine} machine
 * @property {Library} library
 * @property {Pick<SettingsStore, 'values' | 'handling'>} settings
 * @property {Pick<Features, 'call' | 'equip' | 'refusal' | 'opposes'>} features
 * @property {() => boolean} hasMenu Whether the host has left the choice of game to the player.
 * @property {() => Request | Promise<Request>} asked What the host asks for, if it hasn't.
 * @property {(play: Play) => void} present Gives a game its picture and sound.
 * @property {(error: unknown) => void} warn
 */

export class Flow {
  /** Until then, game keys and taps are the tail of play, not choices. */
  #guardUntil = 0;
  #around;

  /** @param {Surroundings} around */
  constructor(around) {
    this.#around = around;
    this.machine = around.machine;
  }

  /** The game that is being played, paused or looked back on, whatever screens lie over it. */
  get play() {
    const base = baseOf(this.machine.phase);
    return 'play' in base ? base.play : undefined;
  }

  /** @returns {Promise<void> | undefined} Shows what the host asks for; a promise if that has to be loaded. */
  home() {
    return this.#around.hasMenu() ? void this.machine.transition({ kind: 'menu' }) : this.#obey((asked) => asked);
  }

  /** @returns {Promise<void> | undefined} Starts the game that the host asks for. */
  startAsked() {
    /** @type {(request: Request) => Request} */
    const started = (request) => (request && 'offer' in request ? { start: request.offer } : request);
    return this.#obey(started);
  }

  /** @param {(request: Request) => Request} change Of what the host asks for. */
  #obey(change) {
    try {
      const asked = this.#around.asked();
      if (!(asked instanceof Promise) && asked && 'offer' in asked) return void this.#carryOut(change(asked));
      this.machine.transition({ kind: 'loading' });
      return this.#follow(Promise.resolve(asked).then(change)).catch((error) => this.fail(error));
    } catch (error) {
      return void this.fail(error);
    }
  }

  back() {
    const { phase } = this.machine;
    if ('from' in phase && phase.from) this.machine.transition(phase.from);
    else this.home();
  }

  /**
   * @param {unknown} error A fault that takes the screen.
   * @param {() => void} [goOn]
   * @param {Fate} [fate]
   */
  fail(error, goOn, fate) {
    const described = describeFault(error);
    this.machine.together(() => {
      this.machine.transition({ kind: 'fault', fault: described, goOn }, fate);
      this.machine.tell('error', described);
    });
  }

  /**
   * @param {Choice} choice
   * @returns {Game} Throws if the options are refused, or need an opponent that there isn't.
   */
  #create({ options }) {
    const { settings, features } = this.#around;
    const seed = modes[options.mode ?? 'marathon']?.dated ? dailySeed() : undefined;
    const whole = { seed, rotation: settings.values.rotation, handling: settings.handling, ...options };
    const refusal = features.refusal(resolve(whole));
    if (refusal) throw refusal;
    return new Game(whole);
  }

  /** @param {Choice} choice A game to show, with a button that starts it. Throws as {@link #create} does. */
  offer(choice) {
    const game = this.#create(choice);
    const preview = { game, setup: resolve(game.options), name: choice.name, close: () => game.free() };
    this.machine.transition({ kind: 'ready', preview, choice });
  }

  /**
   * @param {Choice} choice
   * @param {boolean} [again] It replaces an abandoned try, so it is quick and that try isn't kept.
   */
  start(choice, again = false) {
    let game;
    try {
      game = this.#create(choice);
    } catch (error) {
      return this.fail(error, this.#around.hasMenu() ? () => this.home() : undefined);
    }
    const { options, name } = choice;
    // A game that forgives has no end, so a restart must not cost it.
    const fate = again && !this.play?.setup.rules.undo ? 'discard' : 'keep';
    const play = this.#begin(game, { again: options, name, ranked: options.seed === undefined && canBeBest(game) });
    const started = { mode: play.setup.options.mode, seed: play.setup.options.seed, options: game.options };
    this.machine.together(() => {
      this.#run(play, again ? 2 : 3, fate);
      this.machine.tell('start', started);
    });
  }

  restart() {
    const origin = this.play?.origin;
    if (origin) this.start({ options: origin.again, name: origin.name }, true);
  }

  /**
   * @param {Game} game
   * @param {Origin} origin
   */
  #begin(game, origin) {
    const { library, features, present } = this.#around;
    /** @type {Play} */
    const play = new Play(game, origin, library, {
      progressed: (clears) => this.#progress(play, clears),
      slept: () => this.pause(),
      failed: (error, fate) => this.#crash(play, error, fate),
    });
    this.#guardUntil = 0;
    present(play);
    play.equipping = features.equip(play)?.then(
      () => {
        play.equipping = undefined;
      },
      (error) => {
        play.equipping = undefined;
        if (play !== this.play) return;
        // A game can do without its other add-ons.
        if (features.opposes(play.setup)) this.#crash(play, error, 'keep');
        else this.#around.warn(error);
      },
    );
    return play;
  }

  /**
   * @param {Play} play
   * @param {number} beats Of the countdown, if it has one.
   * @param {Fate} [fate] Of the game that it replaces.
   */
  #run(play, beats, fate) {
    const { machine } = this;
    if (play.equipping && this.#around.features.opposes(play.setup)) {
      /** @type {Phase} */
      const phase = { kind: 'preparing', play };
      play.equipping.then(() => machine.phase === phase && this.#run(play, beats));
      machine.transition(phase, fate);
      return;
    }
    const { game } = play;
    const countdown = hasCountdown(play.setup) && !game.time ? beats * BEAT_MS : 0;
    game.setHandling(this.#around.settings.handling, game.time);
    play.session.run(countdown);
    machine.transition({ kind: countdown ? 'countdown' : 'playing', play }, fate);
  }

  /**
   * Tells the host what a game has done, and moves to the phase that it is now in.
   * @param {Play} play
   * @param {ClearEvent[]} clears
   * @param {boolean} [finished] The player has ended it.
   */
  #progress(play, clears, finished = play.game.status !== 'playing') {
    const { machine } = this;
    machine.together(() => {
      for (const { type, ...clear } of clears) machine.tell('clear', clear);
      if (finished) return this.#end(play);
      const kind = play.session.status;
      if (kind !== machine.phase.kind || play !== this.play) machine.transition({ kind, play });
    });
  }

  /** @param {Play} play */
  #end(play) {
    const { record, replay } = play.finish();
    const { mode, score, lines, pieces, time, status } = record;
    const { options, level } = play.game;
    const ranked = isRanked(play.game);
    this.#guardUntil = performance.now() + MASH_MS;
    this.machine.transition({ kind: 'ended', play });
    this.machine.tell('end', {
      mode,
      seed: options.seed,
      score,
      lines,
      level,
      pieces,
      time,
      status,
      ranked,
      options,
      replay,
    });
  }

  /** Ends a paused game where it stands. */
  finish() {
    const { phase } = this.machine;
    if (phase.kind === 'paused') this.#progress(phase.play, [], true);
  }

  pause() {
    const { phase } = this.machine;
    if (phase.kind === 'watching') phase.viewer.pause();
    else if ('play' in phase && phase.kind !== 'ended') this.#progress(phase.play, phase.play.pause());
  }

  resume() {
    const base = baseOf(this.machine.phase);
    if (base.kind === 'paused') this.#run(base.play, 2);
    else if (base.kind === 'watching') {
      if (base !== this.machine.phase) this.machine.transition(base);
      base.viewer.resume();
    }
  }

  /**
   * @param {Game} game
   * @param {Origin} origin
   */
  #reopen(game, origin) {
    game.releaseAll(game.time);
    const play = this.#begin(game, origin);
    if (game.status === 'playing') play.saver.write();
    this.#progress(play, []);
  }

  /** @param {string} id A saved game, to open paused. */
  async continue(id) {
    const { signal } = this.machine;
    try {
      const { restore } = await import('./storage/restore.js').catch(unfetched);
      const { game, save } = await restore(this.#around.library, id);
      const refusal = this.#around.features.refusal(resolve(game.options));
      if (signal.aborted || refusal) game.free();
      if (refusal) throw refusal;
      if (!signal.aborted) this.#reopen(game, { again: save.again, ranked: save.ranked, name: save.name, save: id });
    } catch (error) {
      if (!signal.aborted) await this.home();
      this.#around.warn(error);
    }
  }

  /** @returns {Parked | undefined} The unfinished game, as bytes. */
  park() {
    const { play } = this;
    if (!play || play.record) return undefined;
    const { state } = this.machine;
    return {
      replay: play.game.replay(),
      origin: { ...play.origin, save: play.saver.id },
      state: state && { ...state, status: 'paused' },
    };
  }

  /** @param {Parked} parked */
  unpark({ replay, origin }) {
    this.#reopen(Game.fromReplay(replay), origin);
  }

  /**
   * The engine or the bot broke down; the game's last save still stands.
   * @param {Play} play
   * @param {unknown} error
   * @param {Fate} fate
   */
  #crash({ saver: { savedAs }, origin }, error, fate) {
    const again = { options: origin.again, name: origin.name };
    const goOn = () => (savedAs ? this.continue(savedAs) : this.#around.hasMenu() ? this.home() : this.offer(again));
    this.fail(error, goOn, fate);
  }

  /**
   * Runs a feature's action, and does what it asks for.
   * @param {string} action
   * @param {unknown} subject
   * @param {Phase} [from] Where Back leads; home if absent.
   * @returns {Promise<void>} Rejects, with nothing changed, if the action fails.
   */
  run(action, subject, from) {
    return this.#follow({ run: action, with: subject }, from);
  }

  /**
   * @param {Request | Promise<Request>} pending
   * @param {Phase} [from]
   */
  async #follow(pending, from) {
    // What is to replace a game is still wanted after that game has begun, paused or ended.
    const { signal } = (!from && this.play) || this.machine;
    // A load that stalls holds nobody up once the player has moved on.
    const left = new Promise((resolve) => signal.addEventListener('abort', resolve));
    const work = (async () => {
      let request = await pending;
      while (request && 'run' in request && !signal.aborted) {
        request = await this.#around.features.call(request.run, request.with, signal);
      }
      if (!signal.aborted) this.#carryOut(request, from);
      else if (request && 'viewer' in request) request.viewer.close('keep');
    })();
    await Promise.race([work, left]);
  }

  /**
   * @param {Request} request
   * @param {Phase} [from]
   */
  #carryOut(request, from) {
    const { machine } = this;
    if (!request) return;
    if ('screen' in request) machine.transition({ kind: 'screen', make: request.screen, from });
    if ('offer' in request) this.offer(request.offer);
    if ('start' in request) this.start(request.start);
    if ('viewer' in request) {
      machine.together(() => {
        machine.transition({ kind: 'watching', viewer: request.viewer, from });
        if (request.playing) request.viewer.resume();
      });
    }
  }

  /** @param {number} stamp Whether a press then is left over from the game that has just ended. */
  isMashing(stamp) {
    if (stamp >= this.#guardUntil) return false;
    this.#guardUntil = stamp + MASH_MS;
    return true;
  }
}
