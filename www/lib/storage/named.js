// Tables of things that the player has named, such as saved rules. Each entry holds one as its `value`.

/** @import { NamedTable, Table } from './entries.js' */
/** @import { Tables } from './tables.js' */

/** @type {(tables: Tables, name: NamedTable) => [name: string, value: unknown, at: number][]} Newest first. */
export const listNamed = (tables, name) =>
  Object.entries(tables.table(name))
    .sort(([, a], [, b]) => b.at - a.at)
    .map(([id, { value, at }]) => [id, value, at]);

/** @type {(name: string, isFree: (name: string) => boolean) => string} The name, or else as `name (2)`. */
export function freeName(name, isFree) {
  let place = name;
  for (let copy = 2; !isFree(place); copy++) place = `${name} (${copy})`;
  return place;
}

/**
 * Adds a value and replaces none: where its name is taken by something else, it gets a number.
 * @param {Table<NamedTable>} table
 * @param {string} name
 * @param {{ value?: unknown, at: number }} entry
 * @returns {string} The name that it is under.
 */
export function addNamed(table, name, entry) {
  const text = JSON.stringify(entry.value);
  const place = freeName(name, (each) => !table.has(each) || JSON.stringify(table.get(each)?.value) === text);
  if (!table.has(place)) table.set(place, entry);
  return place;
}
