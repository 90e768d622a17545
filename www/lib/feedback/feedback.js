// How a stage answers what happens on it: marks, words, the sky, sound and touch.

import { inDanger, liveFigures } from '#engine';
import { cuesOf, Music, playNotes, tuneUp } from '../sound/index.js';
import { Attacks } from './attacks.js';
import { Backdrop } from './backdrop.js';
import { callOut } from './callouts.js';
import { ScreenLock, vibrate } from './device.js';
import { Effects } from './effects.js';
import { Splits } from './splits.js';

/** @import { GameEvent } from '#engine' */
/** @import { Scene, Stage, StageState } from '../../core/paint/stage.js' */
/** @import { Sound } from '../../core/sound.js' */

/** @param {Scene} scene Where the level never rises, ten lines stand for one. */
const levelOf = ({ game, rules }) => (rules.levels ? game.level : 1 + Math.floor(game.lines / 10));

export class Feedback {
  #screen = new ScreenLock();
  #isRunning = false;
  #faults = 0;
  #effects;
  #attacks;
  #splits;
  #backdrop;
  #music;

  /**
   * @param {Stage} stage
   * @param {{ sound: Sound, vibrates: () => boolean }} [player] Absent for a stage that is only part of a screen.
   */
  constructor(stage, player) {
    this.stage = stage;
    this.player = player;
    this.#effects = new Effects(stage);
    this.#attacks = new Attacks(stage, this.#effects);
    this.#splits = new Splits(stage);
    this.#backdrop = player && new Backdrop(stage.frame);
    this.#music = player && new Music(player.sound);
    if (player?.sound.context) tuneUp();
  }

  /** @param {StageState} state */
  reset(state) {
    const { scene } = this.stage;
    // A puzzle's last clear is the one to see.
    if (!(this.#isRunning && scene?.game.status === 'won' && scene.game.options.goal)) this.#effects.clear();
    this.#isRunning = state === 'running' && Boolean(this.player);
    this.#faults = scene ? liveFigures(scene.game).faults : 0;
    this.#attacks.reset(state === 'covered');
    this.#screen.keep(this.#isRunning);
    this.#follow(state === 'running' || state === 'watching');
  }

  /**
   * Sets the sky and the music by how the game stands.
   * @param {boolean} isLive
   * @param {boolean} [goesOn] Nothing has happened but play.
   */
  #follow(isLive, goesOn = false) {
    const { scene } = this.stage;
    const mood = { level: scene ? levelOf(scene) : 1, danger: Boolean(isLive && scene && inDanger(scene.game)) };
    this.#backdrop?.show(mood, scene?.effects !== 'none', goesOn);
    this.#music?.play(this.#isRunning ? mood : undefined);
  }

  /**
   * @param {GameEvent[]} events
   * @param {boolean} audible
   */
  answer(events, audible) {
    const { scene, t } = this.stage;
    if (!scene) return;
    this.#attacks.follow(events);
    if (!events.length) return;
    let isFault = false;
    if (events.some(({ type }) => type !== 'move' && type !== 'rotate')) {
      const { faults, chain } = liveFigures(scene.game);
      // Only a player who counts faults wants to hear of them.
      isFault = faults > this.#faults && scene.figures.includes('faults');
      this.#faults = faults;
      this.#effects.answer(events);
      if (!scene.rules.classic) callOut(this.#effects, events, chain, t);
      this.#splits.follow(scene);
      this.#follow(true, true);
      this.#screen.keep(this.#isRunning);
      if (this.#isRunning && this.player?.vibrates()) vibrate(events);
    }
    if (this.player && audible) playNotes(this.player.sound, cuesOf(events, isFault));
  }
}
