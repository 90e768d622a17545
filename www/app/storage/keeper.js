// One element's storage: its settings and its library under the host's key, and what it tells of them.

import { listener } from '../../core/dom.js';
import { Library } from './library.js';
import { SettingsStore } from './settings.js';

/** @import { Task } from '../types.js' */

/**
 * @typedef {object} Listeners
 * @property {() => void} failed Called once for each key.
 * @property {(elsewhere: boolean) => void} restyled The settings have changed, here or in another tab.
 * @property {() => void} changed Games or entries have changed.
 * @property {(stop: AbortController) => Task['progress']} moving Release 1's games are on their way in.
 * @property {(error: unknown, retry: () => void) => void} stuck They couldn't all be moved.
 */

export class Keeper {
  #keyed = new AbortController();
  #warned = false;
  /** @type {{ stop: AbortController, progress: Task['progress'] } | undefined} */
  #moving;
  #listeners;

  /**
   * @param {string} key
   * @param {Listeners} listeners
   * @param {AbortSignal} signal
   */
  constructor(key, listeners, signal) {
    this.#listeners = listeners;
    this.library = Library.of(key);
    this.settings = new SettingsStore(key, this.#fail, () => listeners.restyled(false));
    signal.addEventListener('abort', () => this.#keyed.abort());
  }

  #fail = () => {
    if (!this.#warned) this.#listeners.failed();
    this.#warned = true;
  };

  /** @param {string} key Call this once the engine has started, and again if the key changes. */
  open(key) {
    this.#keyed.abort();
    this.#keyed = new AbortController();
    const { signal } = this.#keyed;
    const { changed, restyled, moving } = this.#listeners;
    const library = Library.of(key);
    this.library = library;
    this.settings.open(key);
    const showProgress = () => {
      const stop = new AbortController();
      this.#moving ??= { stop, progress: moving(stop) };
      this.#moving.progress(library.moved);
    };
    library.addEventListener('failure', this.#fail, { signal });
    library.addEventListener('change', changed, { signal });
    library.addEventListener('progress', showProgress, { signal });
    listener(signal)(window, 'storage', () => this.settings.refresh() && restyled(true));
    // A tab of an earlier release may have been played in meanwhile.
    listener(signal)(window, 'focus', () => this.#catchUp());
    this.#catchUp();
  }

  async #catchUp() {
    const { signal } = this.#keyed;
    await this.library
      .catchUp()
      .catch((error) => signal.aborted || this.#listeners.stuck(error, () => this.#catchUp()));
    this.#moving?.stop.abort();
    this.#moving = undefined;
  }
}
