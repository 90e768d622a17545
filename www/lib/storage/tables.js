// All that lasts besides games and settings: progress, saved rules, names and the editor's documents. Each is an
// entry in a named table. A change shows here at once, and is made again on the stored entries inside its
// transaction, so two tabs never undo each other.

import { oneAtATime } from '../loading/index.js';
import { ask } from './database.js';
import { leaveNote } from './parting-note.js';

/** @import { Stores } from './database.js' */
/** @import { Entry, Table, TableName } from './entries.js' */
/** @import { Library } from './library.js' */

/** @typedef {{ table: string, id: string, entry: Entry }} Row */
/** @typedef {{ table: string, id: string, entry?: Entry }} Edit One with no entry is a deletion. */
/** @typedef {{ names: string[], work: (...tables: Table[]) => unknown, stored: () => void }} Change */

/** @type {(rows: Row[]) => Table} */
const tableOf = (rows) => new Map(rows.map(({ id, entry }) => [id, entry]));

/** @type {(tables: Map<string, Table>, changes: Change[]) => Map<string, Table>} It leaves `tables` as they are. */
function changed(tables, changes) {
  const copies = new Map(changes.flatMap(({ names }) => names).map((name) => [name, new Map(tables.get(name))]));
  for (const { names, work } of changes) work(...names.map((name) => copies.get(name) ?? new Map()));
  return new Map([...tables, ...copies]);
}

export class Tables {
  /** @type {Map<string, Table>} The tables as the database last had them. */
  #stored = new Map();
  /** @type {Change[]} The changes that the database has yet to take, oldest first. */
  #waiting = [];
  /** @type {Map<string, Table>} The stored tables with the waiting changes made. */
  #shown = new Map();
  /** Reads and writes take turns, so that no change is ever made twice. */
  #inTurn = oneAtATime();
  #isRead = false;
  #library;

  /** @param {Library} library */
  constructor(library) {
    this.#library = library;
  }

  /** Reads the tables, unless that is done. If storage fails, the player is told, and they are empty for now. */
  async load() {
    if (!this.#isRead) await this.#readOrTell();
  }

  /** Reads the tables again, after another tab has changed them. */
  async refresh() {
    if (this.#isRead) await this.#readOrTell();
  }

  #readOrTell() {
    return this.read().catch(() => this.#library.tell('failure'));
  }

  /** Reads the tables as they are stored now. Rejects if storage fails. */
  read() {
    return this.#inTurn(async () => {
      const rows = await this.#library.database.transact('readonly', allRows);
      this.#stored = new Map();
      for (const { table, id, entry } of rows)
        this.#stored.set(table, (this.#stored.get(table) ?? new Map()).set(id, entry));
      this.#shown = changed(this.#stored, this.#waiting);
      this.#isRead = true;
    });
  }

  /** @returns {string[]} The names of the tables that have any entry. */
  get names() {
    return [...this.#shown].flatMap(([name, { size }]) => (size ? name : []));
  }

  /** @type {<Name extends string>(name: Name) => Table<Name> | undefined} A table's name says what its entries are. */
  #typed(name) {
    return /** @type {Table<typeof name> | undefined} */ (this.#shown.get(name));
  }

  /** @type {<Name extends string>(name: Name) => Record<string, Entry<Name>>} */
  table(name) {
    return Object.fromEntries(this.#typed(name) ?? []);
  }

  /** @type {<Name extends TableName>(name: Name, id: string) => Entry<Name> | undefined} */
  get(name, id) {
    return this.#typed(name)?.get(id);
  }

  /**
   * All of a change is stored, or none of it. On a full disk it counts meanwhile, and is tried again.
   * @template {string[]} Names
   * @param {[...Names]} names
   * @param {(...tables: { [At in keyof Names]: Table<Names[At]> }) => unknown} work Given those tables, it sets and
   *   deletes entries, and alters none in place. It runs
   *   more than once, so it must do nothing else.
   * @returns {Promise<void>} Resolves once the change is stored.
   */
  change(names, work) {
    return new Promise((stored) => {
      const change = { names, work: /** @type {Change['work']} */ (work), stored };
      this.#shown = changed(this.#shown, [change]);
      this.#waiting.push(change);
      globalThis.addEventListener?.('pagehide', this.#leave);
      this.#library.keep(this.flush);
      this.#library.tell('edit');
    });
  }

  /** @type {<Name extends TableName>(name: Name, id: string, fields: Omit<Entry<Name>, 'at'>) => void} */
  put(name, id, fields) {
    const entry = { ...fields, at: Date.now() };
    this.change([String(name)], (table) => table.set(id, entry));
  }

  /** Stores the changes that wait. Rejects if storage refuses them, and then they go on waiting. */
  flush = () =>
    this.#inTurn(async () => {
      const changes = [...this.#waiting];
      if (!changes.length) return;
      const written = await this.#library.database.transact('readwrite', ({ entries }) => write(entries, changes), {
        durability: 'strict',
      });
      this.#waiting.splice(0, changes.length);
      if (!this.#waiting.length) globalThis.removeEventListener?.('pagehide', this.#leave);
      this.#stored = new Map([...this.#stored, ...written]);
      this.#shown = changed(this.#stored, this.#waiting);
      for (const { stored } of changes) stored();
      this.#library.changed();
    });

  /** Until the tables have been read, the only changes are merges whose source is still in localStorage. */
  #leave = () => this.#isRead && leaveNote(this.#library, difference(this.#stored, this.#shown));
}

/** @type {(stores: Stores) => Promise<Row[]>} A full disk may have refused the store itself, and then it has none. */
async function allRows(stores) {
  const hasStore = stores.saves.transaction.objectStoreNames.contains('entries');
  return hasStore ? ask(stores.entries.getAll()) : [];
}

/** @type {(entries: IDBObjectStore, changes: Change[]) => Promise<Map<string, Table>>} The tables that they touch. */
async function write(entries, changes) {
  /** @type {(name: string) => Promise<[string, Table]>} An array comes after every string among keys. */
  const read = async (name) => [name, tableOf(await ask(entries.getAll(IDBKeyRange.bound([name], [name, []]))))];
  const before = new Map(await Promise.all([...new Set(changes.flatMap(({ names }) => names))].map(read)));
  const after = changed(before, changes);
  for (const { table, id, entry } of difference(before, after)) {
    if (entry) entries.put({ table, id, entry }, [table, id]);
    else entries.delete([table, id]);
  }
  return after;
}

/** @type {(before: Map<string, Table>, after: Map<string, Table>) => Edit[]} */
const difference = (before, after) =>
  [...after].flatMap(([table, now]) => {
    const old = before.get(table) ?? new Map();
    const ids = [...new Set([...old.keys(), ...now.keys()])].filter((id) => old.get(id) !== now.get(id));
    return ids.map((id) => ({ table, id, entry: now.get(id) }));
  });
