// One element's storage: its settings and its library under the host's key, and the news of them.

import { listener } from '../core/dom.js';
import { Library, SettingsStore } from '../lib/storage/index.js';

/** @import { Task } from '../lib/contract/index.js' */

/**
 * @typedef {object} StorageListeners
 * @property {() => void} failed Storage is full or blocked. This is said once.
 * @property {() => void} restyled Settings that the stage or the theme depends on have changed, here or in another tab.
 * @property {() => void} edited Another setting or an entry has changed here, and may not be stored yet.
 * @property {() => void} changed Stored games or entries have changed, in any tab.
 * @property {(stop: AbortController) => Task['progress']} moving Release 1's games are on their way in.
 * @property {(error: unknown, retry: () => void) => void} stuck They couldn't all be moved.
 */

export class ElementStorage {
  /** Ends when the key changes. */
  #keyed = new AbortController();
  #hasFailed = false;
  /** @type {{ stop: AbortController, progress: Task['progress'] } | undefined} */
  #moving;
  /** @type {StorageListeners | undefined} */
  #listeners;

  /**
   * @param {string} key
   * @param {AbortSignal} signal
   */
  constructor(key, signal) {
    this.library = Library.of(key);
    this.settings = new SettingsStore(key, this.#fail, (affectsLook) =>
      this.#listeners?.[affectsLook ? 'restyled' : 'edited'](),
    );
    signal.addEventListener('abort', () => this.#keyed.abort());
  }

  /** @param {StorageListeners} listeners */
  tell(listeners) {
    this.#listeners = listeners;
    if (this.#hasFailed) listeners.failed();
  }

  #fail = () => {
    if (!this.#hasFailed) this.#listeners?.failed();
    this.#hasFailed = true;
  };

  /** @param {string} key Call this once the engine has started, and again if the key changes. */
  open(key) {
    this.#keyed.abort();
    this.#keyed = new AbortController();
    const { signal } = this.#keyed;
    if (!this.#listeners) return;
    const { changed, edited, restyled, moving } = this.#listeners;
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
    library.addEventListener('edit', edited, { signal });
    library.addEventListener('progress', showProgress, { signal });
    listener(signal)(window, 'storage', () => this.settings.refresh() && restyled());
    // A tab of an earlier release may have been played in meanwhile.
    listener(signal)(window, 'focus', () => this.#catchUp());
    this.#catchUp();
  }

  async #catchUp() {
    const { signal } = this.#keyed;
    await this.library
      .catchUp()
      .catch((error) => signal.aborted || this.#listeners?.stuck(error, () => this.#catchUp()));
    this.#moving?.stop.abort();
    this.#moving = undefined;
  }
}
