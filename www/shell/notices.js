// The line that tells of something in passing: news, a fault with a way to try again, or work under way. It covers
// nothing: it goes beside the game where there is room, and otherwise the game or the screen makes room for it.

import { h, setText } from '../core/dom.js';

/** @import { Translate } from '../core/types.js' */
/** @import { Task } from '../lib/contract/index.js' */

/** @typedef {[label: string, act: () => unknown]} NoticeButton */

const NOTICE_MS = 5000;
/** Work that is done sooner is never mentioned. */
const PATIENCE_MS = 400;
/** The room that a notice needs beside the game, and the gap round it, in CSS pixels. */
const [LEAST_WIDTH, GAP] = [200, 8];

export class Notices {
  node = h('p.notice', { role: 'status' });
  #timer = 0;

  /**
   * @param {Translate} t
   * @param {object} around
   * @param {HTMLElement} around.root Its styles make the room, by `data-notice` and `--notice`.
   * @param {() => number | undefined} around.room The free width beside the game, or nothing if a screen is up.
   * @param {() => void} around.refocus Takes the focus from a button that is about to go.
   */
  constructor(t, around) {
    this.t = t;
    this.around = around;
    const measure = () =>
      this.node.firstChild && around.root.style.setProperty('--notice', `${this.node.offsetHeight + 2 * GAP}px`);
    new ResizeObserver(measure).observe(this.node);
  }

  /** @param {(Node | string)[]} parts */
  #show(...parts) {
    clearTimeout(this.#timer);
    if (this.node.matches(':focus-within')) this.around.refocus();
    this.node.replaceChildren(...parts);
    // Room that a game has made stays until that game stops, so that the well doesn't change size twice under a piece.
    if (parts.length || this.around.root.dataset.notice !== 'above') this.place();
  }

  /** Chooses where it goes. Call this when what is on show has changed. */
  place() {
    const { root, room } = this.around;
    if (!this.node.firstChild) return void delete root.dataset.notice;
    const width = room();
    root.dataset.notice = width === undefined ? 'below' : width >= LEAST_WIDTH ? 'beside' : 'above';
    root.style.setProperty('--notice-room', `${(width ?? 0) - 3 * GAP}px`);
  }

  clear() {
    this.#show();
  }

  /** @param {string} text */
  say(text) {
    this.#show(text);
    this.#timer = setTimeout(() => this.clear(), NOTICE_MS);
  }

  /**
   * It stays until one of its buttons is pressed or `signal` ends.
   * @param {string} text
   * @param {NoticeButton[]} buttons
   * @param {AbortSignal} signal
   */
  hold(text, buttons, signal) {
    const words = h('span', {}, text);
    const clear = () => words.parentNode && this.clear();
    if (!signal.aborted)
      this.#show(words, ...buttons.map(([label, act]) => h('button', { onclick: () => [clear(), act()] }, label)));
    signal.addEventListener('abort', clear);
    return words;
  }

  /**
   * @param {AbortController} stop Ends with the work.
   * @param {boolean} cancellable
   * @returns {Task['progress']}
   */
  busy(stop, cancellable) {
    const { t } = this;
    const label = h('span', {}, t('loading'));
    const bar = h('progress', { 'aria-label': t('loading') });
    const show = () =>
      this.hold('', cancellable ? [[t('cancel'), () => stop.abort()]] : [], stop.signal).append(label, bar);
    const patience = setTimeout(show, PATIENCE_MS);
    stop.signal.addEventListener('abort', () => clearTimeout(patience));
    return (share, doing) => {
      bar.setAttribute('value', share.toFixed(2));
      if (doing) setText(label, doing);
    };
  }
}
