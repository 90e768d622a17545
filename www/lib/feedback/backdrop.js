// Turns the sky with the level, and reddens it in danger. Each change is a slow fade.

import { h } from '../../core/dom.js';

/** @typedef {{ level: number, danger: boolean }} Mood */

/** The sky changes no more from here on. */
const LAST_LEVEL = 15;
const FADE_MS = 1600;
/** Danger has to be over for this long, or a stack that hovers at the line would keep the sky changing. */
const CALMING_MS = 1200;

export class Backdrop {
  #level = 1;
  #calming = 0;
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
    const shown = Math.min(level, LAST_LEVEL);
    if (shown === this.#level) return;
    if (fades) this.#fadeOut();
    this.#level = shown;
    this.#root.style.setProperty('--level', `${shown}`);
  }

  /** A copy in the old colours lies over the sky, since a gradient can't itself be faded without repainting. */
  #fadeOut() {
    const old = /** @type {HTMLElement} */ (this.#sky.cloneNode(true));
    const style = getComputedStyle(this.#sky);
    for (const name of ['--level', '--glow']) old.style.setProperty(name, style.getPropertyValue(name));
    this.#sky.after(old);
    old.animate({ opacity: [1, 0] }, FADE_MS).onfinish = () => old.remove();
  }
}
