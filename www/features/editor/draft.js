// The pages that are being edited, with their earlier states. They are stored as they change. It has no DOM.

import { readPages, writePages } from '../../app/share/fumen.js';
import { BLANK } from './pages.js';

/** @import { Page } from '../../app/share/fumen.js' */
/** @typedef {{ pages: Page[], at: number }} State `at` is the page on show. */

const UNDO_DEPTH = 200;

export class Draft {
  /** @type {State} */
  #now = { pages: [BLANK], at: 0 };
  /** @type {State[]} */
  #before = [];
  /** @type {State[]} */
  #undone = [];
  /** @type {unknown} What made the last change. More from the same stroke or field are one step with it. */
  #source;
  /** @type {string | null} What this draft last read or wrote. */
  #stored = null;
  #item;
  #failed;

  /**
   * @param {string} key
   * @param {() => void} failed Storage has.
   */
  constructor(key, failed) {
    this.#item = `${key}:draft`;
    this.#failed = failed;
  }

  get pages() {
    return this.#now.pages;
  }

  get at() {
    return this.#now.at;
  }

  get page() {
    return this.pages[this.at];
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Takes up what is stored, if another tab or an earlier visit has left something else there. */
  refresh() {
    try {
      const stored = localStorage.getItem(this.#item);
      if (stored === null || stored === this.#stored) return;
      const pages = readPages(stored);
      if (this.canUndo || this.#stored !== null) this.#before.push(this.#now);
      [this.#now, this.#stored, this.#source] = [{ pages, at: Math.min(this.at, pages.length - 1) }, stored, undefined];
    } catch {
      // With storage blocked or its text damaged, there is only this draft.
    }
  }

  /**
   * Throws, and changes nothing, if they can't be a fumen.
   * @param {Page[]} pages
   * @param {number} [at]
   * @param {unknown} [source]
   */
  change(pages, at = this.at, source = undefined) {
    const fumen = writePages(pages);
    this.show(pages, at, source);
    this.#store(fumen);
  }

  /** @type {(pages: Page[], at: number, source?: unknown) => void} What is stored stays, until they are changed. */
  show(pages, at, source) {
    if (source === undefined || source !== this.#source)
      this.#before = [...this.#before.slice(1 - UNDO_DEPTH), this.#now];
    [this.#now, this.#undone, this.#source] = [{ pages, at }, [], source];
  }

  /** @type {(page: Page, source?: unknown) => void} */
  changePage(page, source) {
    this.change(this.pages.with(this.at, page), this.at, source);
  }

  /** @param {number} at */
  turnTo(at) {
    [this.#now, this.#source] = [{ ...this.#now, at: Math.min(Math.max(at, 0), this.pages.length - 1) }, undefined];
  }

  undo() {
    this.#travel(this.#before, this.#undone);
  }

  redo() {
    this.#travel(this.#undone, this.#before);
  }

  /** @type {(from: State[], to: State[]) => void} */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.#now);
    [this.#now, this.#source] = [state, undefined];
    this.#store(writePages(this.pages));
  }

  /** @param {string} fumen */
  #store(fumen) {
    try {
      localStorage.setItem(this.#item, fumen);
      this.#stored = fumen;
    } catch {
      this.#failed();
    }
  }
}
