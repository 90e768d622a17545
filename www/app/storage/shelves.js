// What features keep by name, such as a player's own rules. Unlike settings, none of it is reset or replaced.

import { fault } from '../fault.js';
import { readItem } from './settings.js';

const VERSION = 1;

/** @typedef {[name: string, value: unknown][]} Shelf Newest first. */

/** @type {(shelf: unknown) => Shelf} */
const entriesOf = (shelf) =>
  Array.isArray(shelf) ? shelf.filter((entry) => Array.isArray(entry) && typeof entry[0] === 'string') : [];

export class Shelves {
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @returns {Record<string, Shelf>} Read afresh each time, so that two tabs don't undo each other. */
  all() {
    try {
      const { version, ...shelves } = readItem(`${this.#key}:shelves`);
      return Object.fromEntries(Object.entries(shelves).map(([shelf, entries]) => [shelf, entriesOf(entries)]));
    } catch {
      return {};
    }
  }

  /** @param {string} shelf */
  list(shelf) {
    return entriesOf(this.all()[shelf]);
  }

  /** @param {Record<string, Shelf>} changed Throws if they can't be stored. */
  #write(changed) {
    try {
      localStorage.setItem(`${this.#key}:shelves`, JSON.stringify({ ...this.all(), ...changed, version: VERSION }));
    } catch (error) {
      throw fault('storage', `nothing was saved: ${Object(error).message}`);
    }
  }

  /**
   * @param {string} shelf
   * @param {string} name
   * @param {unknown} [value] Without one, the entry is removed.
   */
  put(shelf, name, value) {
    const others = this.list(shelf).filter(([other]) => other !== name);
    this.#write({ [shelf]: value === undefined ? others : [[name, value], ...others] });
  }

  /** @param {unknown} brought As {@link all} gave them elsewhere. Where a name is taken by something else, both are kept. */
  merge(brought) {
    const merged = Object.entries(brought instanceof Object ? brought : {}).map(([shelf, entries]) => {
      const kept = new Map(this.list(shelf));
      for (const [name, value] of entriesOf(entries)) {
        /** @param {string} place */
        const isFree = (place) => !kept.has(place) || JSON.stringify(kept.get(place)) === JSON.stringify(value);
        let place = name;
        for (let copy = 2; !isFree(place); copy++) place = `${name} (${copy})`;
        kept.set(place, value);
      }
      return [shelf, [...kept]];
    });
    if (merged.length) this.#write(Object.fromEntries(merged));
  }
}
