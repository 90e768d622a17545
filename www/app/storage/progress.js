// How far a player has got with lessons, puzzles and drills: tables of small entries, each with its date.

import { fault } from '../fault.js';
import { readItem } from './settings.js';

const VERSION = 1;
/** Of two devices' entries with one name the later stays, but in these tables, where only a first result counts. */
const FIRST_STAYS = ['puzzles', 'daily'];

/** @typedef {{ at: number } & Record<string, any>} Entry */
/** @typedef {[table: string, id: string, entry: Entry]} Row */

/** @type {Map<string, Row[]>} By item: what storage has refused. It counts for as long as the page is open. */
const unstored = new Map();

/** @type {(value: unknown) => [string, any][]} */
const entriesOf = (value) => (value instanceof Object ? Object.entries(value) : []);

/** @type {(tables: unknown) => Row[]} Whatever isn't an entry is left out. */
const rowsOf = (tables) =>
  entriesOf(tables).flatMap(([name, table]) =>
    entriesOf(table).flatMap(([id, entry]) =>
      Number.isFinite(entry?.at) ? [/** @type {Row} */ ([name, id, entry])] : [],
    ),
  );

/** @type {(rows: Row[]) => Record<string, Record<string, Entry>>} A later row replaces an earlier. */
function tablesOf(rows) {
  /** @param {string} name */
  const table = (name) => Object.fromEntries(rows.filter((row) => row[0] === name).map(([, id, entry]) => [id, entry]));
  return Object.fromEntries([...new Set(rows.map(([name]) => name))].map((name) => [name, table(name)]));
}

export class Progress {
  #item;

  /** @param {string} key */
  constructor(key) {
    this.#item = `${key}:progress`;
  }

  /** Read afresh each time, so that two tabs don't undo each other. */
  all() {
    const waiting = unstored.get(this.#item) ?? [];
    try {
      return tablesOf([...rowsOf(readItem(this.#item)), ...waiting]);
    } catch {
      return tablesOf(waiting);
    }
  }

  /** @param {string} name */
  table(name) {
    return this.all()[name] ?? {};
  }

  /**
   * Throws if it can't be stored.
   * @param {string} name
   * @param {string} id
   * @param {Record<string, unknown>} entry
   * @param {number} [at]
   */
  put(name, id, entry, at = Date.now()) {
    this.#write([[name, id, { ...entry, at }]]);
  }

  /** @param {unknown} brought As {@link all} gave it elsewhere. */
  merge(brought) {
    const own = this.all();
    const news = rowsOf(brought).filter(([name, id, { at }]) => {
      const ours = own[name]?.[id]?.at;
      return ours === undefined || (FIRST_STAYS.includes(name) ? at < ours : at > ours);
    });
    if (news.length) this.#write(news);
  }

  /** @param {Row[]} rows */
  #write(rows) {
    unstored.set(this.#item, [...(unstored.get(this.#item) ?? []), ...rows]);
    try {
      localStorage.setItem(this.#item, JSON.stringify({ ...this.all(), version: VERSION }));
      unstored.delete(this.#item);
    } catch (error) {
      throw fault('storage', `progress wasn't saved: ${Object(error).message}`);
    }
  }
}

/**
 * A player's progress, for a feature. A write that fails is told of, and play goes on.
 * @param {Pick<import('../types.js').Services, 'library'>} services
 * @returns {Pick<Progress, 'table' | 'put'>}
 */
export function progressOf({ library }) {
  const progress = new Progress(library.key);
  return {
    table: (name) => progress.table(name),
    put(...entry) {
      try {
        progress.put(...entry);
      } catch {
        library.tell('failure');
      }
    },
  };
}
