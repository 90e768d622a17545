// Saved games and records in IndexedDB. Every game has an id of its own and no row sums up others,
// so two tabs never write to the same place. `docs/storage.md` describes the stores.

import { modes } from '#catalog';

/** @import { Mode, Options } from '../../types/engine.js' */

/**
 * @typedef {object} Save
 * @property {string} id
 * @property {number} date
 * @property {Mode} mode
 * @property {number} time The game's clock, which may be past its last input.
 * @property {boolean} ranked
 * @property {Options} again
 * @property {string} [name] The player's name for its rules.
 *
 * @typedef {object} GameRecord
 * @property {string} id
 * @property {number} date
 * @property {Mode} mode
 * @property {string} variant
 * @property {number} score
 * @property {number} lines
 * @property {number} pieces
 * @property {number} time
 * @property {'over' | 'won'} status
 * @property {boolean} ranked
 * @property {number[]} splits
 * @property {string} [name]
 *
 * @typedef {{ offset: number, bytes: Uint8Array }} Chunk
 * @typedef {Record<'saves' | 'chunks' | 'records' | 'replays' | 'aside', IDBObjectStore>} Stores
 */

const STORES = ['saves', 'chunks', 'records', 'replays', 'aside'];

/** @type {Map<string, Promise<IDBDatabase>>} One connection for each key, shared by the page's elements. */
const connections = new Map();

/** Games that are being played in this page, and so are not on offer. */
export const inPlay = new Set();

/** @param {string} key */
function connect(key) {
  const connection =
    connections.get(key) ??
    new Promise((resolve, reject) => {
      const request = indexedDB.open(key, 1);
      request.onupgradeneeded = () => {
        for (const name of STORES) {
          const store = request.result.createObjectStore(name, { autoIncrement: name === 'aside' });
          if (name === 'records') store.createIndex('variant', 'variant');
        }
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          connections.delete(key);
        };
        resolve(database);
      };
    });
  connections.set(key, connection);
  return connection;
}

/** @param {string} id */
export const chunksOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * @param {Stores} stores
 * @param {string} id
 */
export function removeSave({ saves, chunks }, id) {
  saves.delete(id);
  chunks.delete(chunksOf(id));
}

/** @param {any} row A row that can't be read stays where it is, unlisted. */
const isSave = (row) =>
  typeof row?.id === 'string' && Object.hasOwn(modes, row.mode) && [row.date, row.time].every(Number.isFinite);

/** @param {any} row */
const isRecord = (row) =>
  isSave(row) && typeof row.variant === 'string' && Number.isFinite(row.score) && Array.isArray(row.splits);

export class Library {
  /**
   * @param {string} key
   * @param {() => void} failed
   */
  constructor(key, failed) {
    this.key = key;
    this.failed = failed;
  }

  /**
   * All of `work` is stored, or none of it.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => T} work
   * @returns {Promise<T>} Once it has committed, when its requests have their results.
   */
  async transact(mode, work) {
    const transaction = (await connect(this.key)).transaction(STORES, mode);
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
        const result = work(/** @type {Stores} */ (stores));
        transaction.oncomplete = () => resolve(result);
      } catch (error) {
        transaction.abort();
        reject(error);
      }
    });
  }

  /**
   * @param {(stores: Stores) => IDBRequest<any[]>} ask
   * @param {(row: unknown) => boolean} readable
   * @returns {Promise<any[]>} Newest first.
   */
  async #list(ask, readable) {
    const request = await this.transact('readonly', ask).catch(this.failed);
    return (request?.result ?? []).filter(readable).sort((a, b) => b.date - a.date);
  }

  /** @returns {Promise<Save[]>} */
  saves() {
    return this.#list(
      ({ saves }) => saves.getAll(),
      (row) => isSave(row) && !inPlay.has(Object(row).id),
    );
  }

  /**
   * @param {string} [variant]
   * @returns {Promise<GameRecord[]>}
   */
  records(variant) {
    return this.#list(({ records }) => records.index('variant').getAll(variant), isRecord);
  }
}
