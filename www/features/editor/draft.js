// The document that is being edited, with its earlier states. It is stored under its name as it changes, and never
// over anyone else's work. It has no DOM.

import { addNamed, freeName } from '../../lib/storage/index.js';
import { pack, unpack } from './packing.js';
import { BLANK } from './pages.js';

/** @import { FumenPage } from '../../lib/fumen/index.js' */
/** @import { Tables } from '../../lib/storage/index.js' */

/** @typedef {{ pages: FumenPage[], at: number }} State `at` is the page on show. */

const TABLE = 'documents';
const UNDO_DEPTH = 200;

export class Draft {
  name = '';
  /** @type {string | undefined} The link that it was opened by, until another document is opened. */
  link;
  /** @type {State} */
  #now = { pages: [BLANK], at: 0 };
  /** @type {State[]} */
  #before = [];
  /** @type {State[]} */
  #undone = [];
  /** @type {unknown} What made the last change. More from the same stroke or field are one step with it. */
  #source;
  /** @type {unknown} The text that this draft last read or wrote. A new one has none until it is changed. */
  #stored;
  /** @type {Set<string>} The documents that were last seen beside this one. It can't have become any of them. */
  #known = new Set();
  #tables;

  /** @param {Tables} tables */
  constructor(tables) {
    this.#tables = tables;
  }

  get isStored() {
    return this.#stored !== undefined;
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

  /** @param {string} name */
  #isFree = (name) => !this.#tables.get(TABLE, name);

  /** @type {(name: string, pages: FumenPage[], stored?: unknown) => void} */
  #reset(name, pages, stored) {
    [this.name, this.#now, this.#stored] = [name, { pages, at: 0 }, stored];
    [this.#before, this.#undone, this.#source, this.link] = [[], [], undefined, undefined];
    this.#known = new Set(Object.keys(this.#tables.table(TABLE)));
  }

  /**
   * Starts another document, which is stored once it is changed.
   * @type {(name: string, pages?: FumenPage[]) => void}
   */
  begin(name, pages = [BLANK]) {
    this.#reset(freeName(name, this.#isFree), pages);
  }

  /** @param {string} name A stored document's name. Throws, and changes nothing, if that document is damaged. */
  open(name) {
    const text = this.#tables.get(TABLE, name)?.value;
    this.#reset(name, unpack(text), text);
  }

  /** @param {string} wanted If another document has that name, this one gets a number after it. */
  rename(wanted) {
    const [old, name] = [this.name, freeName(wanted, (each) => each === this.name || this.#isFree(each))];
    this.name = name;
    if (!this.isStored) return this.keep();
    this.#tables.change([TABLE], (table) => {
      const entry = table.get(old);
      table.delete(old);
      if (entry) addNamed(table, name, entry);
    });
  }

  /** Stores the document as it is. */
  keep() {
    this.#store(pack(this.pages));
  }

  remove() {
    const { name } = this;
    if (this.isStored) this.#tables.change([TABLE], (table) => table.delete(name));
  }

  /** @returns {boolean} Whether another tab has changed or renamed this document. The draft then follows it. */
  refresh() {
    const all = this.#tables.table(TABLE);
    const arrived = Object.keys(all).filter((name) => !this.#known.has(name));
    if (all[this.name]) this.#known = new Set(Object.keys(all));
    if (!this.isStored || all[this.name]?.value === this.#stored) return false;
    const moved = arrived.find((name) => all[name].value === this.#stored && this.#mayBeOurs(name));
    const text = all[this.name]?.value;
    if (moved !== undefined) this.name = moved;
    else if (text !== undefined) {
      const pages = unpack(text);
      this.#remember({ pages, at: Math.min(this.at, pages.length - 1) });
      this.#stored = text;
    }
    return true;
  }

  /**
   * @param {string} name Whether this document could have gone there: by a rename, or as a copy when two tabs wrote at
   *   once.
   */
  #mayBeOurs(name) {
    return this.#isFree(this.name) || name.startsWith(`${this.name} (`);
  }

  /**
   * Throws, and changes nothing, if they can't be a fumen.
   * @param {FumenPage[]} pages
   * @param {number} [at]
   * @param {unknown} [source]
   */
  change(pages, at = this.at, source = undefined) {
    const text = pack(pages);
    this.#remember({ pages, at }, source);
    this.#store(text);
  }

  /** @type {(state: State, source?: unknown) => void} */
  #remember(state, source) {
    if (source === undefined || source !== this.#source)
      this.#before = [...this.#before.slice(1 - UNDO_DEPTH), this.#now];
    [this.#now, this.#undone, this.#source] = [state, [], source];
  }

  /** @type {(page: FumenPage, source?: unknown) => void} */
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
    this.keep();
  }

  /** @param {string} text It replaces only the text that it was made from. Anything else under its name stays. */
  #store(text) {
    const [{ name }, earlier, entry] = [this, this.#stored, { value: text, at: Date.now() }];
    this.#stored = text;
    this.#tables.change([TABLE], (table) => {
      const place = freeName(name, (each) => !table.has(each) || table.get(each)?.value === earlier);
      table.set(place, entry);
    });
  }
}
