// The line that tells of something in passing: news, a fault with a way to try again, or work under way.

import { h, setText } from '../core/dom.js';
import { button } from './ui/widgets.js';

/** @import { Text } from '../core/types.js' */
/** @import { Task } from './types.js' */

const NOTICE_MS = 5000;
/** Work that is done sooner is never mentioned. */
const PATIENCE_MS = 400;

export class Notices {
  node = h('p.notice', { role: 'status' });
  #timer = 0;

  /**
   * @param {Text} t
   * @param {() => void} refocus Takes the focus from a button that is about to go.
   */
  constructor(t, refocus) {
    this.t = t;
    this.refocus = refocus;
  }

  /** @param {(Node | string)[]} parts */
  #show(...parts) {
    clearTimeout(this.#timer);
    if (this.node.matches(':focus-within')) this.refocus();
    this.node.replaceChildren(...parts);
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
   * It stays until its button is pressed or `signal` ends.
   * @param {string} text
   * @param {[label: string, act: () => unknown] | undefined} way
   * @param {AbortSignal} signal
   */
  hold(text, way, signal) {
    const words = h('span', {}, text);
    const clear = () => words.parentNode && this.clear();
    if (!signal.aborted) this.#show(words, way ? button(way[0], () => [clear(), way[1]()]) : '');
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
      this.hold('', cancellable ? [t('cancel'), () => stop.abort()] : undefined, stop.signal).append(label, bar);
    const patience = setTimeout(show, PATIENCE_MS);
    stop.signal.addEventListener('abort', () => clearTimeout(patience));
    return (share, doing) => {
      bar.setAttribute('value', share.toFixed(2));
      if (doing) setText(label, doing);
    };
  }
}
