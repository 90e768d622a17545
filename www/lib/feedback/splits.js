// The lead on the player's best, which shows beside the first figure as each mark is passed.

import { latestSplit } from '#engine';
import { gapLabel } from '../games/index.js';

/** @import { Game } from '#engine' */
/** @import { Scene, Stage } from '../../core/paint/stage.js' */

/**
 * A split goes before it can be taken for a live figure.
 * @type {KeyframeAnimationOptions}
 */
const FADE = { delay: 5000, duration: 300, fill: 'forwards' };

export class Splits {
  /** @type {{ game: Game, mark: number, fade: Animation } | undefined} */
  #shown;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Scene} scene */
  follow({ game, splits }) {
    const best = splits();
    const split = best?.length ? latestSplit(game, best) : undefined;
    if (!split || (this.#shown?.game === game && this.#shown.mark === split.mark)) return;
    const { margin } = this.#stage.hud;
    margin.textContent = gapLabel(split, this.#stage.t);
    margin.classList.toggle('behind', split.isBehind);
    this.#shown?.fade.cancel();
    this.#shown = { game, mark: split.mark, fade: margin.animate({ opacity: 0 }, FADE) };
  }
}
