// Takes a game through its phases: starting, pausing, resuming and ending. `router.js` has the ways to every other
// screen. Neither file touches the DOM.

import { modes } from '#catalog';
import { canBeBest, dailySeed, Game, isRanked, resolve } from '#engine';
import { describeFault, fault, mayPass } from '../lib/faults/index.js';
import { isPosition, isUnderWay, leavesRoom, newRun, nextRun } from '../lib/games/index.js';
import { retryAfter } from '../lib/loading/index.js';
import { Saver } from '../lib/storage/index.js';
import { baseOf } from './machine.js';
import { Play } from './play.js';
import { Router } from './router.js';

/** @import { ClearEvent } from '#engine' */
/** @import { Choice, CloseReason, Origin } from '../lib/contract/index.js' */
/** @import { Library, SettingsStore } from '../lib/storage/index.js' */
/** @import { FourfallState } from '../types/fourfall.js' */
/** @import { Features } from './features.js' */
/** @import { Machine, Phase } from './machine.js' */
/** @import { RouterParts } from './router.js' */

/** @typedef {{ replay: Uint8Array, origin: Origin, state?: FourfallState }} Parked */

/** The result ignores game keys and taps at first, and then for as long as they come in a flurry, up to a limit. */
const GUARD_MS = { first: 600, flurry: 300, most: 3000 };

/**
 * @typedef {object} FlowParts
 * @property {Machine} machine
 * @property {() => Library} library
 * @property {Pick<SettingsStore, 'values' | 'handling'>} settings
 * @property {Pick<Features, 'deal' | 'equip' | 'refusal' | 'opposes'>} features
 * @property {() => boolean} hasMenu Whether the host has left the choice of game to the player.
 * @property {(play: Play) => void} present Gives a game its picture and sound.
 * @property {(error: unknown, retry?: () => void) => void} warn
 * @property {() => void} kept Tells the player that the game which they restarted can still be continued.
 */

export class Flow {
  #endedAt = -Infinity;
  /** Until this time, game keys and taps count as left over from the game, and choose nothing on its result. */
  #guardUntil = 0;
  #parts;

  /** @param {FlowParts & RouterParts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.machine = parts.machine;
    this.router = new Router(this, parts);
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
   * Replaces whatever is on with a screen that says what went wrong, and tells the host.
   * @param {unknown} error
   * @param {() => void} [goOn] What that screen's button does.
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
   * @param {boolean} [isStarting] Whether the game is to be played now. Only then may a feature choose its seed.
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
   * @param {boolean} [again] Whether it replaces an abandoned try. Its countdown is then short, or skipped.
   */
  start(wanted, again = false) {
    let created;
    try {
      created = wanted.saved
        ? /** @type {const} */ ([new Game(wanted.saved.options), wanted])
        : this.#create(wanted, true);
    } catch (error) {
      return this.fail(error, this.#parts.hasMenu() ? () => this.router.home() : undefined);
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

  /**
   * Shows a game that waits for the player to press Play.
   * @param {Choice} offered
   * @param {boolean} [asked] Whether it is the game that the element's attributes describe.
   */
  offer(offered, asked) {
    const [game, choice] = this.#create(offered);
    const preview = { game, setup: resolve(game.options), name: choice.name, close: () => game.free() };
    this.machine.transition({ kind: 'ready', preview, choice: { ...choice, caption: offered.caption }, asked });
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

  /**
   * Loads the features that take part in a game, such as its opponent and its hints.
   * @param {Play} play
   */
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

  /** @param {boolean} [byHost] When the host resumes a game that has begun, there is no countdown. */
  resume(byHost) {
    const base = baseOf(this.machine.phase);
    if (base.kind === 'paused') this.#run(base.play, byHost && base.play.game.time ? 0 : 2);
    else if (base.kind === 'watching') {
      if (base !== this.machine.phase) this.machine.transition(base);
      base.viewer.resume();
    }
  }

  /**
   * Puts a game that has been restored back on the stage, paused.
   * @param {{ game: Game, origin: Origin }} restored
   */
  reopen({ game, origin }) {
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
        ? this.router
            .continue(claim.id)
            .catch((next) => this.fail(next, mayPass(next) ? goOn : () => this.router.home()))
        : this.start({ ...origin, options: origin.again });
    this.fail(error, origin.live ? () => this.router.home() : goOn, reason);
  }

  /**
   * Whether a press is left over from the game that has just ended.
   * @param {number} stamp The time of the press.
   */
  isMashing(stamp) {
    const { phase } = this.machine;
    // A player who has opened a screen from the result has stopped playing.
    const hasMovedOn = phase.kind === 'screen' && baseOf(phase).kind === 'ended';
    if (hasMovedOn || stamp >= this.#guardUntil) return false;
    this.#guardUntil = Math.min(Math.max(this.#guardUntil, stamp + GUARD_MS.flurry), this.#endedAt + GUARD_MS.most);
    return true;
  }
}
