// The ways from one phase to another: starting, pausing, ending, and running a feature's action. It has no DOM.

import { modes } from '#catalog';
import { canBeBest, Game, isRanked, resolve } from '#engine';
import { runErrand } from './errands.js';
import { describeFault, fault, mayPass } from './fault.js';
import { retryAfter, script } from './fetching.js';
import { baseOf, exhibitOf } from './machine.js';
import { BEAT_MS, dailySeed, hasCountdown, isPosition, leavesRoom } from './modes.js';
import { Play } from './play.js';
import { isUnderWay, newRun, nextRun } from './run.js';
import { Saver } from './storage/saver.js';

/** @import { ClearEvent } from '../types/engine.js' */
/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Handlers } from './errands.js' */
/** @import { Features } from './features.js' */
/** @import { Machine, Phase } from './machine.js' */
/** @import { Origin } from './play.js' */
/** @import { Library } from './storage/library.js' */
/** @import { SettingsStore } from './storage/settings.js' */
/** @import { Choice, Fate, Request, Task } from './types.js' */
/** @typedef {{ replay: Uint8Array, origin: Origin, state?: FourfallState }} Parked */

/** The result ignores game keys and taps at first, and then for as long as they come in a flurry, up to a limit. */
const GUARD_MS = { first: 600, flurry: 300, most: 3000 };

const restoring = script(() => import('./storage/restore.js'));

/**
 * @typedef {object} Surroundings
 * @property {Machine} machine
 * @property {() => Library} library
 * @property {Pick<SettingsStore, 'values' | 'handling'>} settings
 * @property {Pick<Features, 'call' | 'equip' | 'refusal' | 'opposes'>} features
 * @property {Handlers['busy']} busy
 * @property {() => boolean} hasMenu Whether the host has left the choice of game to the player.
 * @property {() => Request | Promise<Request>} asked What the host asks for, if it hasn't.
 * @property {(play: Play) => void} present Gives a game its picture and sound.
 * @property {(error: unknown, retry?: () => void) => void} warn
 * @property {() => void} kept Says that the game before this one can be got back.
 */

export class Flow {
  #endedAt = -Infinity;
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
    const { phase } = this.machine;
    const shown = phase.kind === 'ready' && phase.asked && isPosition(phase.choice.options) ? phase.choice : undefined;
    return this.#obey((request) => (request && 'offer' in request ? { start: shown ?? request.offer } : request));
  }

  /** @param {(request: Request) => Request} change Of what the host asks for. */
  #obey(change) {
    /** @param {unknown} error */
    const fail = (error) => void this.fail(error, mayPass(error) ? () => this.#obey(change) : undefined);
    /** @param {Request} request */
    const obeyed = (request) => change(request && 'offer' in request ? { ...request, asked: true } : request);
    try {
      const asked = this.#around.asked();
      if (!(asked instanceof Promise) && asked && 'offer' in asked) return void this.#carryOut(obeyed(asked));
      this.machine.transition({ kind: 'loading' });
      return this.#follow(async () => obeyed(await asked)).catch(fail);
    } catch (error) {
      return fail(error);
    }
  }

  /** One step back: out of play, off a screen, to the feature that set the game, or home. */
  back() {
    const { phase } = this.machine;
    const brief = exhibitOf(phase)?.setup.brief;
    if (this.play?.running) this.pause();
    else if ('from' in phase && phase.from) this.machine.transition(phase.from);
    else if (brief) this.run(brief.back).catch(this.#around.warn);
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
      this.machine.transition({ kind: 'fault', fault: described, goOn: goOn && (() => retryAfter(error, goOn)) }, fate);
      this.machine.tell('error', described);
    });
  }

  /**
   * Throws if the options are refused, need an opponent that there isn't, or leave no room for a piece.
   * @param {Choice} choice
   * @returns {[Game, Choice]} With the choice that starts it again: a position keeps its pieces.
   */
  #create({ options, name, made }) {
    if (made) return [made, { name, options }];
    const { settings, features } = this.#around;
    const seed = modes[options.mode ?? 'marathon']?.dated ? dailySeed() : undefined;
    const whole = { seed, rotation: settings.values.rotation, handling: settings.handling, ...options };
    const refusal = features.refusal(resolve(whole));
    if (refusal) throw refusal;
    const game = new Game(whole);
    if (options.board && !leavesRoom(game)) {
      game.free();
      throw fault('tooHigh', 'board is too high: it leaves no room for a piece');
    }
    return [game, { name, options: isPosition(options) && !seed ? { ...options, seed: game.options.seed } : options }];
  }

  /**
   * @param {Choice & Pick<Origin, 'claim'>} wanted
   * @param {boolean} [again] It replaces an abandoned try, so it is quick.
   */
  start(wanted, again = false) {
    let created;
    try {
      created = this.#create(wanted);
    } catch (error) {
      return this.fail(error, this.#around.hasMenu() ? () => this.home() : undefined);
    }
    const [game, { options, name }] = created;
    const ranked = options.seed === undefined && canBeBest(game);
    const { run = newRun(), caption, brief, claim } = wanted;
    const play = this.#begin(game, { again: options, name, caption, ranked, run, brief, claim });
    const quick = this.#around.settings.values.restartCountdown ? 2 : 0;
    const started = { mode: play.setup.options.mode, seed: play.setup.options.seed, options: game.options };
    this.machine.together(() => {
      this.#run(play, again ? quick : 3, again ? 'abandon' : 'keep');
      this.machine.tell('start', started);
    });
  }

  restart() {
    const { play } = this;
    if (!play) return;
    const { isWorthKeeping, nextRound } = play;
    const { again, name, caption, run, brief } = play.origin;
    const saved = nextRound && { made: new Game(nextRound.options), claim: nextRound.claim };
    this.start({ options: again, name, caption, brief, run: nextRun(run, play.ending?.record.status), ...saved }, true);
    if (isWorthKeeping) this.#around.kept();
  }

  /**
   * @param {Game} game
   * @param {Origin} origin
   */
  #begin(game, origin) {
    /** @type {Play} */
    const play = new Play(game, origin, this.#around.library(), {
      progressed: (clears) => this.#progress(play, clears),
      slept: () => this.pause(),
      failed: (error, fate) => this.#crash(play, error, fate),
      taken: () => this.fail(fault('taken', 'the game has been continued elsewhere')),
    });
    this.#guardUntil = 0;
    this.#around.present(play);
    this.#equip(play);
    return play;
  }

  /** @param {Play} play */
  #equip(play) {
    const { features, warn } = this.#around;
    play.equipping = features.equip(play)?.then(
      () => {
        play.equipping = undefined;
      },
      (error) => {
        play.equipping = undefined;
        if (play !== this.play) return;
        // A game can do without its other add-ons.
        if (features.opposes(play.setup)) this.#crash(play, error, 'keep');
        else warn(error, () => this.#equip(play));
      },
    );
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
    const { game, setup } = play;
    // A pause hides a ranked field, so the player needs a moment to see it again.
    const usual = (game.time ? setup.rank : hasCountdown(setup)) ? beats * BEAT_MS : 0;
    const countdown = setup.brief?.live ? setup.brief.live.origin + game.time - performance.now() : usual;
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
    // First, so that a page which is killed between the two writes loses no round.
    this.#saveNextRound(play);
    const { record, replay } = play.finish();
    const { mode, score, lines, pieces, time, status } = record;
    const { options, level } = play.game;
    const figures = { score, lines, level, pieces, time, status, ranked: isRanked(play.game) };
    this.#endedAt = performance.now();
    this.#guardUntil = this.#endedAt + GUARD_MS.first;
    this.machine.transition({ kind: 'ended', play });
    this.machine.tell('end', { mode, seed: options.seed, ...figures, options, replay });
  }

  /** @param {Play} play It has just ended. If its set goes on, the next round waits among the saves, with the score. */
  #saveNextRound(play) {
    const { again, name, ranked, brief } = play.origin;
    const run = nextRun(play.run, play.game.status);
    if (brief || !isUnderWay(run)) return;
    const [game] = this.#create({ options: again });
    const saver = new Saver(this.#around.library(), game, { again, name, ranked, run }, () => {});
    saver.close('keep');
    play.nextRound = { options: game.options, claim: saver.claim };
    game.free();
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

  /** @param {boolean} [byHost] A game that has begun then goes on at once, as hosts count on. */
  resume(byHost) {
    const base = baseOf(this.machine.phase);
    if (base.kind === 'paused') this.#run(base.play, byHost && base.play.game.time ? 0 : 2);
    else if (base.kind === 'watching') {
      if (base !== this.machine.phase) this.machine.transition(base);
      base.viewer.resume();
    }
  }

  /**
   * Opens a game, paused.
   * @param {string | Parked} what A save's id, or what {@link park} gave.
   * @returns {Promise<void>} Rejects, with nothing changed, if it can't be had.
   */
  continue(what) {
    return this.#follow(async (task) => ({
      reopen: await (await restoring()).restore(this.#around.library(), what, task),
    }));
  }

  /** @param {{ game: Game, origin: Origin }} restored */
  #reopen({ game, origin }) {
    const refusal = this.#around.features.refusal(resolve(game.options));
    if (refusal) {
      game.free();
      throw refusal;
    }
    game.releaseAll(game.time);
    const play = this.#begin(game, origin);
    if (game.status === 'playing') play.saver.write();
    this.#progress(play, []);
  }

  /** @returns {Parked | undefined} The unfinished game, as bytes. */
  park() {
    const { play } = this;
    if (!play || play.ending || play.setup.brief?.live) return undefined;
    const { state } = this.machine;
    play.saver.write();
    return {
      replay: play.game.replay(),
      origin: { ...play.origin, claim: play.saver.claim },
      state: state && { ...state, status: 'paused' },
    };
  }

  /**
   * The engine or the bot broke down; the game's last save still stands.
   * @param {Play} play
   * @param {unknown} error
   * @param {Fate} fate
   */
  #crash({ saver: { claim }, origin }, error, fate) {
    const goOn = () =>
      claim
        ? this.continue(claim.id).catch((next) => this.fail(next, mayPass(next) ? goOn : () => this.home()))
        : this.start({ ...origin, options: origin.again });
    this.fail(error, origin.brief?.live ? () => this.home() : goOn, fate);
  }

  /**
   * Runs a feature's action, and does what it asks for.
   * @param {string} action
   * @param {unknown} [subject]
   * @param {Phase} [from] Where Back leads; home if absent.
   * @returns {Promise<void>} Rejects, with nothing changed, if the action fails.
   */
  run(action, subject, from) {
    return this.#follow(() => ({ run: action, with: subject }), from);
  }

  /**
   * @param {(task: Task) => Request | Promise<Request>} begin
   * @param {Phase} [from]
   */
  #follow(begin, from) {
    // What is to replace a game is still wanted after that game has begun, paused or ended.
    const { signal } = (!from && this.play) || this.machine;
    return runErrand(this.#around, signal, begin, (request) => this.#carryOut(request, from));
  }

  /**
   * @param {Request} request
   * @param {Phase} [from]
   */
  #carryOut(request, from) {
    const { machine } = this;
    if (!request) return;
    if ('screen' in request) machine.transition({ kind: 'screen', make: request.screen, from });
    if ('start' in request) this.start(request.start);
    if ('reopen' in request) this.#reopen(request.reopen);
    if ('offer' in request) {
      const [game, choice] = this.#create(request.offer);
      const preview = { game, setup: resolve(game.options), name: choice.name, close: () => game.free() };
      machine.transition({
        kind: 'ready',
        preview,
        choice: { ...choice, caption: request.offer.caption },
        asked: request.asked,
      });
    }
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
    this.#guardUntil = Math.min(Math.max(this.#guardUntil, stamp + GUARD_MS.flurry), this.#endedAt + GUARD_MS.most);
    return true;
  }
}
