// Moves what release 2 kept in localStorage into the tables. A tab of release 2 may still be open, so this runs at
// every start and whenever the window gets the focus.

import { readItem } from './settings.js';
import { mergeTables } from './table-exchange.js';

/** @import { Library } from './library.js' */
/** @import { Packed } from './table-exchange.js' */

/** @type {Record<string, (item: string) => Packed>} Release 2's items in localStorage, by the end of their names. */
const ITEMS = {
  progress: (item) => ({ progress: readItem(item) }),
  shelves: (item) => ({ shelves: readItem(item) }),
  draft: (item) => ({ shelves: { documents: [['Draft', localStorage.getItem(item)]] } }),
};

/** @type {WeakMap<Library, Map<string, string>>} The text of each item that is on its way, as on a full disk. */
const moving = new WeakMap();

/**
 * Each item is stored here before it is removed there, so the page may be killed at any point.
 * @param {Library} library
 */
export function moveTables(library) {
  const texts = moving.get(library) ?? new Map();
  moving.set(library, texts);
  try {
    for (const [ending, read] of Object.entries(ITEMS)) {
      const item = `${library.key}:${ending}`;
      const text = localStorage.getItem(item);
      if (text === null || text === texts.get(item)) continue;
      texts.set(item, text);
      // An old tab starts from nothing once its item has gone, and its one star mustn't replace four.
      mergeTables(library.tables, read(item), Date.now(), { onlyNew: true }).then(() => {
        texts.delete(item);
        // What an old tab has written meanwhile waits for the next time.
        if (localStorage.getItem(item) === text) localStorage.removeItem(item);
      });
    }
  } catch {
    // Where localStorage is blocked, release 2 has left nothing in it.
  }
}
