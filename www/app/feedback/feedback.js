// How a game answers what happens in it: marks, words and sounds. The first piece needs none of it.

import { playCues } from './cues.js';
import { callOut } from './paint/callouts.js';
import { Effects } from './paint/effects.js';

/** @import { GameEvent } from '../types/engine.js' */
/** @import { Scene, Stage } from './paint/stage.js' */
/** @import { Sound } from './sound.js' */

export class Feedback {
  #effects = new Effects();

  /**
   * @param {Pick<Stage, 'well' | 'hud' | 't'>} stage
   * @param {Sound} [sound]
   */
  constructor(stage, sound) {
    this.stage = stage;
    this.sound = sound;
    stage.well.canvas.after(this.#effects.node);
  }

  /**
   * @param {GameEvent[]} events
   * @param {Pick<Scene, 'game' | 'effects'>} scene
   * @param {boolean} audible
   */
  answer(events, { game, effects }, audible) {
    const calm = effects !== 'moving';
    callOut(this.stage.hud.callout, events, this.stage.t, calm);
    if (effects !== 'none') for (const event of events) this.#effects.add(event, game, calm);
    if (this.sound && audible) playCues(this.sound, events);
  }

  clear() {
    this.#effects.clear();
  }
}
