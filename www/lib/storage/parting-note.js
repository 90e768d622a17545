// A page that closes or reloads has no time to finish a transaction. So it leaves its last changes to the tables in
// localStorage, which takes them at once, and the next page stores them.

/** @import { Library } from './library.js' */
/** @import { Edit } from './tables.js' */

/** @param {Library} library */
const prefixOf = ({ key }) => `${key}:parting:`;

/** @type {(library: Library, edits: Edit[]) => void} */
export function leaveNote(library, edits) {
  const at = Date.now();
  const item = `${prefixOf(library)}${at}.${Math.random()}`;
  try {
    localStorage.setItem(item, JSON.stringify({ at, edits }));
    // A page that Back has woken finishes its own writes.
    addEventListener('pageshow', () => localStorage.removeItem(item), { once: true });
  } catch {
    // With localStorage full or blocked too, there is nowhere left to put them.
  }
}

/** @param {Library} library An entry that has been written since a note was left stays as it is. */
export function takeNotes(library) {
  try {
    for (const item of Object.keys(localStorage).sort()) {
      if (!item.startsWith(prefixOf(library))) continue;
      /** @type {{ at: number, edits: Edit[] }} */
      const { at, edits } = JSON.parse(localStorage[item]);
      const names = [...new Set(edits.map(({ table }) => table))];
      const storing = library.tables.change(names, (...tables) => {
        for (const { table: name, id, entry } of edits) {
          const table = tables[names.indexOf(name)];
          if ((table.get(id)?.at ?? 0) > at) continue;
          if (entry) table.set(id, entry);
          else table.delete(id);
        }
      });
      storing.then(() => localStorage.removeItem(item));
    }
  } catch {
    // Where localStorage is blocked, no note was left.
  }
}
