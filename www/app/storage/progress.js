// How far a player has got with lessons, puzzles and drills: tables of small entries, each with its date.

import { fault } from '../fault.js';
import { readItem } from './settings.js';

const VERSION = 1;

/** @typedef {{ at: number } & Record<string, any>} Entry */
/** @typedef {Record<string, Record<string, Entry>>} Tables */

/** @type {Map<string, Tables>} By item: what storage has refused. It counts for as long as the page is open. */
const unstored = new Map();

/** @type {(value: unknown) => [string, any][]} */
const entriesOf = (value) => (value instanceof Object ? Object.entries(value) : []);

/** @type {(...sources: unknown[]) => Tables} Of two entries with one name, the later stays. */
function merged(...sources) {
  /** @type {Map<string, Map<string, Entry>>} */
  const tables = new Map();
  for (const [name, table] of sources.flatMap(entriesOf).filter(([, table]) => table instanceof Object)) {
    const kept = tables.get(name) ?? new Map();
    tables.set(name, kept);
    for (const [id, entry] of entriesOf(table)) {
      if (Number.isFinite(entry?.at) && !(kept.get(id)?.at > entry.at)) kept.set(id, entry);
    }
  }
  return Object.fromEntries([...tables].map(([name, kept]) => [name, Object.fromEntries(kept)]));
}

export class Progress {
  #item;

  /** @param {string} key */
  constructor(key) {
    this.#item = `${key}:progress`;
  }

  /** @returns {Tables} Read afresh each time, so that two tabs don't undo each other. */
  all() {
    try {
      return merged(readItem(this.#item), unstored.get(this.#item));
    } catch {
      return merged(unstored.get(this.#item));
    }
  }

  /** @param {string} name */
  table(name) {
    return this.all()[name] ?? {};
  }

  /**
   * Throws if it can't be stored.
   * @param {string} name
   * @param {string | number} id
   * @param {Record<string, unknown>} entry
   */
  put(name, id, entry) {
    // A clock that has been set back must not lose it.
    const at = Math.max(Date.now(), this.table(name)[id]?.at ?? 0);
    this.merge({ [name]: { [id]: { ...entry, at } } });
  }

  /** @param {unknown} brought As {@link all} gave it elsewhere. */
  merge(brought) {
    if (!entriesOf(brought).length) return;
    unstored.set(this.#item, merged(unstored.get(this.#item), brought));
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
    put(name, id, entry) {
      try {
        progress.put(name, id, entry);
      } catch {
        library.tell('failure');
      }
    },
  };
}
