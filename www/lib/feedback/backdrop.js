// Turns the sky with the level, and reddens it in danger. Each change is a slow fade.

import { h } from '../../core/dom.js';

/** @typedef {{ level: number, danger: boolean }} Mood */

/** The sky changes no more from here on. */
const LAST_LEVEL = 15;
const FADE_MS = 1600;
/** One level's change of colour is so slight that this many steps look smooth. Each step redraws the whole window. */
const FADE_STEPS = 20;
/** A clear, the copy of the sky and the new sky are too much work for one frame, so in play they come this far apart. */
const STAGGER_MS = 60;
/** The sky's colours that turn with the level. */
const TURNING = ['--level', '--glow', '--haze', '--cloud'];
/** Danger has to be over for this long, or a stack that hovers at the line would keep the sky changing. */
const CALMING_MS = 1200;

export class Backdrop {
  #level = 1;
  #calming = 0;
  #turning = 0;
  #alarm = h('div.alarm');
  #root;
  #sky;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#sky = /** @type {HTMLElement} */ (root.querySelector('.sky'));
    this.#sky.append(this.#alarm);
  }

  /**
   * @param {Mood} mood
   * @param {boolean} fades
   * @param {boolean} goesOn It is the same game, still running.
   */
  show({ level, danger }, fades, goesOn) {
    const redden = () => {
      clearTimeout(this.#calming);
      this.#calming = 0;
      this.#alarm.classList.toggle('on', danger && fades);
    };
    if (danger || !goesOn) redden();
    else if (this.#alarm.matches('.on')) this.#calming ||= setTimeout(redden, CALMING_MS);
    this.#turn(Math.min(level, LAST_LEVEL), fades, goesOn);
  }

  /** @type {(level: number, fades: boolean, goesOn: boolean) => void} */
  #turn(level, fades, goesOn) {
    if (level === this.#level) return;
    const steps = FADE_STEPS * Math.abs(level - this.#level);
    this.#level = level;
    clearTimeout(this.#turning);
    /** @param {() => void} work */
    const next = (work) => {
      if (goesOn) this.#turning = setTimeout(work, STAGGER_MS);
      else work();
    };
    next(() => {
      if (fades) this.#fadeOut(steps);
      next(() => this.#root.style.setProperty('--level', `${level}`));
    });
  }

  /**
   * A copy in the old colours lies over the sky, since a gradient can't itself be faded without repainting.
   * @param {number} steps
   */
  #fadeOut(steps) {
    const old = /** @type {HTMLElement} */ (this.#sky.cloneNode(true));
    const style = getComputedStyle(this.#sky);
    for (const name of TURNING) old.style.setProperty(name, style.getPropertyValue(name));
    this.#sky.after(old);
    old.animate({ opacity: [1, 0] }, { duration: FADE_MS, easing: `steps(${steps})` }).onfinish = () => old.remove();
  }
}
