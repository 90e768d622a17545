// All that lasts under one storage key: the player's games, and the tables of everything else. It is shared by the
// page's elements, and kept in step with other tabs.

import { script } from '../loading/index.js';
import { ask, Database, lastRows, under } from './database.js';
import { moveTables } from './from-release-2.js';
import { takeNotes } from './parting-note.js';
import { createStores, kindOf, STORES } from './rows.js';
import { Tables } from './tables.js';

/** @import { Options } from '#engine' */
/** @import { Stores } from './database.js' */
/** @import { Finished, Save, Standing, Unfinished } from './rows.js' */
/** @import { Saver } from './saver.js' */

const RETRY_MS = 3000;

/** Only a player who has release 1's database needs this. */
const migration = script(() => import('./from-release-1.js'));

/** @type {Map<string, Library>} */
const libraries = new Map();

/**
 * It sends `change` when stored games or entries have changed in any tab, `edit` as soon as an entry changes here, and
 * `failure`.
 */
export class Library extends EventTarget {
  /**
   * The savers of this page's games by id, from each game's start until its last write has landed.
   * @type {Map<string, Saver>}
   */
  savers = new Map();
  /** @type {Map<string, Finished | Unfinished>} The games that are further on here than in the database, by id. */
  unwritten = new Map();
  tables = new Tables(this);
  /** A tab that still has one of these open must not store it again. */
  discarded = new Set();
  /** Whether all of release 1's games have moved here, and the share that has. */
  isCaughtUp = false;
  moved = 0;
  /** @type {Set<() => Promise<unknown>>} */
  #unsaved = new Set();
  #timer = 0;
  /** @type {Promise<void> | undefined} */
  #moving;
  #tabs;

  /** @param {string} key */
  static of(key) {
    const library = libraries.get(key) ?? new Library(key);
    libraries.set(key, library);
    return library;
  }

  /** @param {string} key */
  constructor(key) {
    super();
    this.key = key;
    const name = key.replace('fourfall', 'fourfall.2');
    this.database = new Database(name, createStores, STORES);
    /** Release 1's database is never upgraded, since a tab of that release could then save nothing more. */
    this.earlier = new Database(key, ({ transaction }) => transaction?.abort());
    try {
      this.#tabs = new BroadcastChannel(name);
      this.#tabs.onmessage = ({ data }) => {
        this.#heard(data);
        this.tables.refresh().then(() => this.tell('change'));
      };
    } catch {
      // Where storage is blocked there is nothing to keep in step.
    }
  }

  /** @param {'change' | 'edit' | 'failure' | 'progress'} type */
  tell(type) {
    this.dispatchEvent(new Event(type));
  }

  /** @param {string} [discarded] */
  #heard(discarded) {
    if (discarded) this.discarded.add(discarded);
    this.tell('change');
  }

  /** @param {string} [discarded] The id of a game that the player has thrown away. */
  changed(discarded) {
    this.#tabs?.postMessage(discarded);
    this.#heard(discarded);
  }

  /** Brings in whatever closed pages and earlier releases have left, up to now. */
  catchUp() {
    takeNotes(this);
    moveTables(this);
    const move = async () => {
      const exists = await this.earlier.transact('readonly', () => true).catch(() => false);
      if (exists) await (await migration()).migrate(this);
      this.isCaughtUp = true;
    };
    this.#moving ??= move().finally(() => {
      this.#moving = undefined;
    });
    return this.#moving;
  }

  /**
   * Runs a write now, and again until it succeeds, even if its game and its element have gone by then.
   * @param {() => Promise<unknown>} write
   */
  async keep(write) {
    this.#unsaved.delete(write);
    try {
      await write();
    } catch {
      this.#unsaved.add(write);
      this.tell('failure');
      this.#timer ||= setTimeout(() => {
        this.#timer = 0;
        for (const each of [...this.#unsaved]) this.keep(each);
      }, RETRY_MS);
    }
  }

  /** Whether storage has refused a write that is still waiting. */
  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /**
   * @template T
   * @param {(stores: Stores) => Promise<T>} work
   * @returns {Promise<T | undefined>} It gives nothing if storage fails.
   */
  #tryReading(work) {
    return this.database.transact('readonly', work).catch(() => void this.tell('failure'));
  }

  /**
   * @param {number} limit
   * @param {Options} [again] With this, it gives only the saves of games that these options started.
   * @returns {Promise<Save[]>} Newest first, with those that a full disk has kept in memory.
   */
  async saves(limit, again) {
    /** @param {Save} save One that is being played here isn't on offer, nor is one that has ended unsaved. */
    const isFree = ({ id }) => !this.savers.has(id) || Boolean(this.savers.get(id)?.left);
    const found = await this.#tryReading(({ saves }) =>
      lastRows(saves.index(again ? 'kind' : 'date'), again && under(kindOf(again)), limit, isFree),
    );
    const left = [...this.unwritten.values()]
      .flatMap((game) => ('save' in game ? game.save : []))
      .filter((save) => isFree(save) && !this.discarded.has(save.id))
      .filter((save) => !again || kindOf(save.again) === kindOf(again));
    const stored = (found ?? []).filter(({ id }) => !left.some((save) => save.id === id));
    return [...left, ...stored].sort((a, b) => b.date - a.date).slice(0, limit);
  }

  /**
   * @param {string} variant
   * @returns {Promise<Standing | undefined>}
   */
  standing(variant) {
    return this.#tryReading(({ standings }) => ask(standings.get(variant)));
  }

  /** @returns {Promise<Standing[]>} The standing of each series that has been played. */
  async allSeries() {
    return (await this.#tryReading(({ standings }) => ask(standings.index('latest').getAll()))) ?? [];
  }
}
