// The ways from one phase to another: starting, pausing, ending, and running a feature's action. It has no DOM.

import { modes } from '#catalog';
import { canBeBest, dailySeed, Game, isRanked, resolve } from '#engine';
import { describeFault, fault, mayPass } from '../lib/faults/index.js';
import { isPosition, isUnderWay, leavesRoom, newRun, nextRun } from '../lib/games/index.js';
import { retryAfter } from '../lib/loading/index.js';
import { Saver } from '../lib/storage/index.js';
import { isKeyOf } from '../lib/values/index.js';
import { addressIn } from './addresses.js';
import { DOORS, doorOf } from './doors.js';
import { baseOf, stagedGameOf } from './machine.js';
import { Play } from './play.js';
import { restore } from './restore.js';
import { runTask } from './tasks.js';

/** @import { VNode } from 'preact' */
/** @import { ClearEvent } from '#engine' */
/** @import { Call, Choice, CloseReason, Door, NextStep, Origin, Task } from '../lib/contract/index.js' */
/** @import { Library, SettingsStore } from '../lib/storage/index.js' */
/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Features } from './features.js' */
/** @import { Machine, Phase } from './machine.js' */
/** @import { TaskParts } from './tasks.js' */

/** @typedef {{ replay: Uint8Array, origin: Origin, state?: FourfallState }} Parked */

/** The result ignores game keys and taps at first, and then for as long as they come in a flurry, up to a limit. */
const GUARD_MS = { first: 600, flurry: 300, most: 3000 };

/**
 * @typedef {object} FlowParts
 * @property {Machine} machine
 * @property {() => Library} library
 * @property {Pick<SettingsStore, 'values' | 'handling'>} settings
 * @property {Pick<Features, 'call' | 'deal' | 'equip' | 'refusal' | 'opposes' | 'factsOf' | 'addressOf' | 'callAt'>} features
 * @property {(door: Door) => VNode} doorScreen
 * @property {TaskParts['busy']} busy
 * @property {() => boolean} hasMenu Whether the host has left the choice of game to the player.
 * @property {() => NextStep | Promise<NextStep>} asked What the attributes ask for, when there is no menu.
 * @property {(play: Play) => void} present Gives a game its picture and sound.
 * @property {(error: unknown, retry?: () => void) => void} warn
 * @property {() => void} kept Says that the game before this one can be got back.
 */

export class Flow {
  #endedAt = -Infinity;
  /** Until then, game keys and taps are the tail of play, not choices. */
  #guardUntil = 0;
  #parts;

  /** @param {FlowParts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.machine = parts.machine;
  }

  /** The game that is being played, paused or looked back on, whatever screens lie over it. */
  get play() {
    const base = baseOf(this.machine.phase);
    return 'play' in base ? base.play : undefined;
  }

  /** The game that is being played, while its clock runs. */
  get running() {
    return this.play?.running ? this.play : undefined;
  }

  /**
   * @returns {Promise<void> | undefined} Shows the menu, or what the attributes describe. There is a promise if that
   *   has to be loaded.
   */
  home() {
    return this.#parts.hasMenu() ? void this.machine.transition({ kind: 'menu' }) : this.#showAsked((asked) => asked);
  }

  /** @param {Door} door */
  enter(door) {
    this.machine.transition(this.#behind(door));
  }

  /** @type {(door: Door) => Phase} */
  #behind(door) {
    return { kind: 'screen', screen: this.#parts.doorScreen(door), address: `/${door}` };
  }

  /** @returns {Promise<void> | undefined} Starts the game that the element's attributes describe. */
  startAsked() {
    const { phase } = this.machine;
    const shown = phase.kind === 'ready' && phase.asked && isPosition(phase.choice.options) ? phase.choice : undefined;
    return this.#showAsked((step) => (step && 'offer' in step ? { start: shown ?? step.offer } : step));
  }

  /** @param {(step: NextStep) => NextStep} change Adapts what the element's attributes ask for, which is then done. */
  #showAsked(change) {
    /** @param {unknown} error */
    const fail = (error) => void this.fail(error, mayPass(error) ? () => this.#showAsked(change) : undefined);
    /** @param {NextStep} step */
    const adapted = (step) => change(step && 'offer' in step ? { ...step, asked: true } : step);
    try {
      const asked = this.#parts.asked();
      if (!(asked instanceof Promise) && asked && 'offer' in asked) return void this.#carryOut(adapted(asked));
      this.machine.transition({ kind: 'loading' });
      return this.#runTask(async () => adapted(await asked)).catch(fail);
    } catch (error) {
      return fail(error);
    }
  }

  /** One step back: out of play, off a screen, to the feature that set the game, or home. */
  back() {
    const { phase } = this.machine;
    const brief = stagedGameOf(phase)?.setup.brief;
    if (this.running) this.pause();
    else if ('from' in phase && phase.from) this.machine.transition(phase.from);
    else if (brief) this.run([brief.back]).catch(this.#parts.warn);
    else this.home();
  }

  /**
   * @param {unknown} error A fault that takes the screen.
   * @param {() => void} [goOn]
   * @param {CloseReason} [reason]
   */
  fail(error, goOn, reason) {
    const described = describeFault(error);
    this.machine.together(() => {
      this.machine.transition(
        { kind: 'fault', fault: described, goOn: goOn && (() => retryAfter(error, goOn)) },
        reason,
      );
      this.machine.tell('error', described);
    });
  }

  /**
   * Throws if the options are refused, need an opponent that there isn't, or leave no room for a piece.
   * @param {Choice} choice
   * @param {boolean} [isStarting] It is to be played now, so a feature may deal its seed.
   * @returns {[Game, Choice]} The game, and the choice that starts it again. A position keeps its pieces.
   */
  #create({ options, name, live, brief }, isStarting) {
    if (live) return [live.game, { name, options }];
    const { settings, features } = this.#parts;
    const seed = modes[options.mode ?? 'marathon']?.dated ? dailySeed(Date.now()) : undefined;
    const whole = { seed, rotation: settings.values.rotation, handling: settings.handling, ...options };
    const setup = { ...resolve(whole), brief };
    const refusal = features.refusal(setup);
    if (refusal) throw refusal;
    if (isStarting && !isPosition(options)) whole.seed ??= features.deal(setup);
    const game = new Game(whole);
    if (options.board && !leavesRoom(game)) {
      game.free();
      throw fault('tooHigh', 'board is too high: it leaves no room for a piece');
    }
    return [game, { name, options: isPosition(options) && !seed ? { ...options, seed: game.options.seed } : options }];
  }

  /**
   * @param {Choice & { saved?: Play['nextRound'] }} wanted With `saved`, it is the round of a set that waits among the
   *   saves.
   * @param {boolean} [again] It replaces an abandoned try, so it is quick.
   */
  start(wanted, again = false) {
    let created;
    try {
      created = wanted.saved
        ? /** @type {const} */ ([new Game(wanted.saved.options), wanted])
        : this.#create(wanted, true);
    } catch (error) {
      return this.fail(error, this.#parts.hasMenu() ? () => this.home() : undefined);
    }
    const [game, { options, name }] = created;
    const ranked = options.seed === undefined && canBeBest(game);
    const { run = newRun(), caption, brief, live, saved } = wanted;
    const play = this.#begin(game, { again: options, name, caption, ranked, run, brief, live, claim: saved?.claim });
    const quick = this.#parts.settings.values.restartCountdown ? 2 : 0;
    const started = { mode: play.setup.options.mode, seed: play.setup.options.seed, options: game.options };
    const liveAddOn = live && play.add(live.addOn);
    this.machine.together(() => {
      this.#run(play, again ? quick : 3, again ? 'abandon' : 'keep');
      liveAddOn?.staged?.();
      this.machine.tell('start', started);
    });
  }

  restart() {
    const { play } = this;
    if (!play || play.live) return;
    const { isWorthKeeping, nextRound: saved } = play;
    const { again, name, caption, run, brief } = play.origin;
    this.start({ options: again, name, caption, brief, run: nextRun(run, play.ending?.record.status), saved }, true);
    if (isWorthKeeping) this.#parts.kept();
  }

  /**
   * @param {Game} game
   * @param {Origin} origin
   */
  #begin(game, origin) {
    /** @type {Play} */
    const play = new Play(game, origin, this.#parts.library(), {
      progressed: (clears) => this.#progress(play, clears),
      slept: () => this.pause(),
      failed: (error, reason) => this.#crash(play, error, reason),
      taken: () => this.fail(fault('taken', 'the game has been continued elsewhere')),
    });
    this.#guardUntil = 0;
    this.#parts.present(play);
    this.#equip(play);
    return play;
  }

  /** @param {Play} play */
  #equip(play) {
    const { features, warn } = this.#parts;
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
   * @param {number} beats The length of the countdown, if the game has one.
   * @param {CloseReason} [reason] Why the game that it replaces is closed.
   */
  #run(play, beats, reason) {
    const { machine } = this;
    if (play.equipping && this.#parts.features.opposes(play.setup)) {
      /** @type {Phase} */
      const phase = { kind: 'preparing', play };
      play.equipping.then(() => machine.phase === phase && this.#run(play, beats));
      machine.transition(phase, reason);
      return;
    }
    const countsDown = play.start(beats, this.#parts.settings.handling);
    machine.transition({ kind: countsDown ? 'countdown' : 'playing', play }, reason);
  }

  /**
   * Tells the host what a game has done, and moves to the phase that it is now in.
   * @param {Play} play
   * @param {ClearEvent[]} clears
   * @param {boolean} [finished] The player has ended it.
   */
  #progress(play, clears, finished = play.isOver) {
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
    // The next round is saved first, so that a page which is killed between the two writes loses no round.
    this.#saveNextRound(play);
    const { record, replay } = play.finish();
    const { mode, score, lines, pieces, time, status } = record;
    const { options, level } = play.game;
    const figures = { score, lines, level, pieces, time, status, ranked: isRanked(play.game) };
    this.#endedAt = performance.now();
    this.#guardUntil = this.#endedAt + GUARD_MS.first;
    this.machine.transition({ kind: 'ended', play });
    // The host's listeners get a copy of the replay, since they may change it.
    this.machine.tell('end', { mode, seed: options.seed, ...figures, options, replay: replay.slice() });
  }

  /** @param {Play} play It has just ended. If its set goes on, the next round waits among the saves, with the score. */
  #saveNextRound(play) {
    const { again, name, ranked, brief } = play.origin;
    const run = nextRun(play.run, play.game.status);
    if (brief || !isUnderWay(run)) return;
    const [game] = this.#create({ options: again });
    const saver = new Saver(this.#parts.library(), game, { again, name, ranked, run }, () => {});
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
    return this.#runTask(async (task) => ({
      reopen: await restore(this.#parts.library(), what, task),
    }));
  }

  /** @param {{ game: Game, origin: Origin }} restored */
  #reopen({ game, origin }) {
    const refusal = this.#parts.features.refusal(resolve(game.options));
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
    if (!play || play.ending || play.live) return undefined;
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
   * @param {CloseReason} reason
   */
  #crash({ saver: { claim }, origin }, error, reason) {
    const goOn = () =>
      claim
        ? this.continue(claim.id).catch((next) => this.fail(next, mayPass(next) ? goOn : () => this.home()))
        : this.start({ ...origin, options: origin.again });
    this.fail(error, origin.live ? () => this.home() : goOn, reason);
  }

  /**
   * Runs a feature's action, and does what it asks for.
   * @param {Call} call
   * @param {Phase} [from] Where Back leads. Without it, Back leads to the action's door, or else home.
   * @returns {Promise<void>} Rejects, with nothing changed, if the action fails.
   */
  run(call, from) {
    const address = call[0] === 'read' && addressIn(call[1]);
    return address ? this.#visit(address) : this.#runTask(() => ({ run: call }), from);
  }

  /** @param {{ path: string, rest: string }} address */
  async #visit(address) {
    const { path, rest } = address;
    if (!path) return this.home();
    if (isKeyOf(DOORS, path) && !rest && this.#parts.hasMenu()) return this.enter(path);
    return this.#runTask(async () => ({ run: await this.#parts.features.callAt(address) }));
  }

  /**
   * @param {(task: Task) => NextStep | Promise<NextStep>} begin
   * @param {Phase} [from]
   */
  #runTask(begin, from) {
    // What is to replace a game is still wanted after that game has begun, paused or ended.
    const { signal } = (!from && this.play) || this.machine;
    return runTask(this.#parts, signal, begin, (step, last) => {
      const { features, hasMenu } = this.#parts;
      const door = last && hasMenu() ? doorOf(features.factsOf(last[0])?.at) : undefined;
      this.#carryOut(step, from ?? (door && this.#behind(door)), last && features.addressOf(last));
    });
  }

  /**
   * @param {NextStep} step
   * @param {Phase} [from]
   * @param {string} [address]
   */
  #carryOut(step, from, address) {
    const { machine } = this;
    if (!step) return;
    if ('screen' in step) machine.transition({ kind: 'screen', screen: step.screen, from, address });
    if ('start' in step) this.start(step.start);
    if ('reopen' in step) this.#reopen(step.reopen);
    if ('offer' in step) {
      const [game, choice] = this.#create(step.offer);
      const preview = { game, setup: resolve(game.options), name: choice.name, close: () => game.free() };
      machine.transition({
        kind: 'ready',
        preview,
        choice: { ...choice, caption: step.offer.caption },
        asked: step.asked,
      });
    }
    if ('viewer' in step) {
      machine.together(() => {
        machine.transition({ kind: 'watching', viewer: step.viewer, from, address });
        if (step.playing) step.viewer.resume();
      });
    }
  }

  /** @param {number} stamp Whether a press then is left over from the game that has just ended. */
  isMashing(stamp) {
    const { phase } = this.machine;
    // A player who has opened a screen from the result has stopped playing.
    const hasMovedOn = phase.kind === 'screen' && baseOf(phase).kind === 'ended';
    if (hasMovedOn || stamp >= this.#guardUntil) return false;
    this.#guardUntil = Math.min(Math.max(this.#guardUntil, stamp + GUARD_MS.flurry), this.#endedAt + GUARD_MS.most);
    return true;
  }
}
