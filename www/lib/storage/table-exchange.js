// The tables as plain data: as an export has them, and as release 2 kept them in localStorage.

import { fieldsOf, isOneOf, itemsOf } from '../values/index.js';
import { addNamed, listNamed } from './named.js';

/** @import { Entry } from './entries.js' */
/** @import { Row, Tables } from './tables.js' */

/** @typedef {{ progress?: unknown, shelves?: unknown }} Packed */

/** The tables of named things. They are packed as lists, and the others as objects. */
const NAMED_TABLES = /** @type {const} */ (['custom', 'documents', 'players']);
/** Of two entries with one id, the later usually stays. In these tables only a first result counts. */
const FIRST_STAYS = ['puzzles', 'daily'];
/** In these tables each entry is the player's work, so both stay. */
const BOTH_STAY = ['custom', 'documents'];

/** @param {unknown} value */
const entriesOf = (value) => Object.entries(fieldsOf(value));

/**
 * @param {{ table: string, id: unknown, entry: unknown }} row
 * @returns {row is Row}
 */
const isRow = (row) => typeof row.id === 'string' && Number.isFinite(fieldsOf(row.entry).at);

/** @param {Entry} entry */
const isSolved = (entry) => Boolean(fieldsOf(fieldsOf(entry).tries).solved);

/** @type {(tables: Tables) => Required<Packed>} */
export const pack = (tables) => ({
  shelves: Object.fromEntries(
    tables.names.filter((name) => isOneOf(NAMED_TABLES, name)).map((name) => [name, listNamed(tables, name)]),
  ),
  progress: Object.fromEntries(
    tables.names.filter((name) => !isOneOf(NAMED_TABLES, name)).map((name) => [name, tables.table(name)]),
  ),
});

/** @type {(packed: Packed, undated: number) => Row[]} Whatever isn't an entry is left out. */
function unpack({ progress, shelves }, undated) {
  const learnt = entriesOf(progress).flatMap(([table, entries]) =>
    entriesOf(entries).map(([id, entry]) => ({ table, id, entry })),
  );
  const named = entriesOf(shelves).flatMap(([table, list]) =>
    itemsOf(list)
      .map(itemsOf)
      .map(([id, value, at], age) => ({ table, id, entry: { value, at: at ?? undated - age } })),
  );
  return [...learnt, ...named].flatMap((row) => (isRow(row) ? [row] : []));
}

/** @type {(name: string, theirs: Entry, ours: Entry) => boolean} */
function supersedes(name, theirs, ours) {
  if (!FIRST_STAYS.includes(name)) return theirs.at > ours.at;
  // A first try keeps its time, from its first piece to its end.
  return theirs.at < ours.at || (theirs.at === ours.at && isSolved(theirs) && !isSolved(ours));
}

/**
 * Adds entries from elsewhere, in one change. Adding them twice does no harm.
 * @param {Tables} tables
 * @param {Packed} packed
 * @param {number} undated The time to give the named things of release 2, which have none.
 * @param {{ onlyNew?: boolean }} [options] Whether every entry that is here already stays as it is.
 * @returns {Promise<void>} Resolves once they are stored.
 */
export function mergeTables(tables, packed, undated, { onlyNew } = {}) {
  const rows = unpack(packed, undated);
  const names = [...new Set(rows.map(({ table }) => table))];
  return tables.change(names, (...found) => {
    for (const { table: name, id, entry } of rows) {
      const table = found[names.indexOf(name)];
      const ours = table.get(id);
      if (BOTH_STAY.includes(name)) addNamed(table, id, entry);
      else if (!ours || (!onlyNew && supersedes(name, entry, ours))) table.set(id, entry);
    }
  });
}
