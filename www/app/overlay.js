// What lies over the stage: one screen at a time. It keeps the focus inside the game.

import { h } from '../core/dom.js';

/** @import { MakeScreen, Screen } from './types.js' */

export class Overlay {
  #node = h('div.overlay');
  #life = new AbortController();
  /** @type {MakeScreen | undefined} */
  #make;
  /** @type {Screen | undefined} */
  screen;

  /**
   * @param {ShadowRoot} shadow
   * @param {HTMLElement} root
   * @param {HTMLElement} under The stage.
   */
  constructor(shadow, root, under) {
    this.shadow = shadow;
    this.root = root;
    this.under = under;
    root.append(under, this.#node);
  }

  get focused() {
    return this.shadow.activeElement !== null;
  }

  focus() {
    const first = this.#node.querySelector('[data-focus]') ?? (this.under.hidden ? this.root : this.under);
    /** @type {HTMLElement} */ (first).focus({ preventScroll: true });
  }

  /** Hiding or removing what has the focus would look like leaving the game, so the root holds it meanwhile. */
  holdFocus() {
    if (this.focused) this.root.focus({ preventScroll: true });
  }

  /** @param {MakeScreen} [make] Without one, the stage is left clear. */
  show(make) {
    const { focused } = this;
    this.holdFocus();
    this.#life.abort();
    this.#life = new AbortController();
    this.#make = make;
    this.screen = make?.(this.#life.signal);
    this.#node.replaceChildren(this.screen?.node ?? '');
    this.under.inert = Boolean(this.screen);
    this.screen?.shown?.();
    if (focused) this.focus();
  }

  /** Builds the screen again, keeping its scroll and focus. */
  redraw() {
    if (!this.#make) return;
    const name = this.shadow.activeElement?.getAttribute('name');
    const scrolled = this.screen?.node.scrollTop ?? 0;
    this.show(this.#make);
    /** @type {HTMLElement | null} */ (this.#node.querySelector(`[name="${CSS.escape(`${name}`)}"]`))?.focus({
      preventScroll: true,
    });
    this.screen?.node.scrollTo(0, scrolled);
  }

  close() {
    this.#life.abort();
  }
}
