// IndexedDB with promises, and a connection that comes back after it has been dropped.

import { fault } from '../faults/index.js';
import { inTime, once } from '../loading/index.js';
import { fieldsOf } from '../values/index.js';

/** @typedef {Record<'saves' | 'chunks' | 'records' | 'replays' | 'reviews' | 'standings' | 'entries' | 'aside', IDBObjectStore>} Stores */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const ask = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Reads an index or a store from its end, and no further than it has to.
 * @template Row
 * @param {IDBIndex | IDBObjectStore} index
 * @param {IDBKeyRange | undefined} range
 * @param {number} limit
 * @param {(row: Row) => boolean} [wanted]
 * @returns {Promise<Row[]>}
 */
export async function lastRows(index, range, limit, wanted = () => true) {
  const rows = [];
  const request = index.openCursor(range, 'prev');
  for (let cursor = await ask(request); cursor; cursor = await ask(request)) {
    if (wanted(cursor.value) && rows.push(cursor.value) === limit) break;
    cursor.continue();
  }
  return rows;
}

/** @param {string} first The range of the keys `[first, number]`. */
export const under = (first) => IDBKeyRange.bound([first, -Infinity], [first, Infinity]);

/**
 * @param {string} name
 * @param {(request: IDBOpenDBRequest) => void} create
 * @param {number} [version]
 */
async function connect(name, create, version) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => create(request);
  // One that opens after its time is up must still give way to a later release.
  request.addEventListener('success', () => {
    request.result.onversionchange = () => request.result.close();
  });
  return inTime(ask(request));
}

export class Database {
  #open;
  #connect;

  /**
   * @param {string} name
   * @param {(request: IDBOpenDBRequest) => void} create Makes the stores that the database lacks.
   * @param {string[]} [needed] The stores that it must have.
   */
  constructor(name, create, needed = []) {
    this.#open = async () => {
      const found = await connect(name, create);
      if (needed.every((store) => found.objectStoreNames.contains(store))) return found;
      found.close();
      // A full disk may refuse the new stores. The games can still be read then, and exported.
      return connect(name, create, found.version + 1).catch(() => connect(name, create));
    };
    this.#connect = once(this.#open);
  }

  /**
   * All of `work` is stored, or none of it. It may await nothing but its own requests, and may be run twice.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => T | Promise<T>} work
   * @param {IDBTransactionOptions & { isLastTry?: boolean }} [options]
   * @returns {Promise<T>} Once it has committed.
   */
  async transact(mode, work, options) {
    const connect = this.#connect;
    try {
      const connection = await connect();
      const transaction = connection.transaction(connection.objectStoreNames, mode, options);
      // A save, made at every lock, needs only two of them.
      const stores = new Proxy({}, { get: (_, name) => transaction.objectStore(String(name)) });
      return await new Promise((resolve, reject) => {
        const result = (async () => work(/** @type {Stores} */ (stores)))();
        transaction.oncomplete = () => resolve(result);
        transaction.onabort = () => reject(transaction.error);
        result.catch(reject);
        // One that has failed by itself can't be aborted again.
        result.catch(() => transaction.abort()).catch(() => {});
      });
    } catch (error) {
      const { code, name, message } = fieldsOf(error);
      if (typeof code === 'string') throw error;
      if (options?.isLastTry || name === 'QuotaExceededError')
        throw fault('storage', `storage failed: ${message || name}`);
      // iOS drops a background tab's connections without a word.
      if (connect === this.#connect) this.#connect = once(this.#open);
      return this.transact(mode, work, { ...options, isLastTry: true });
    }
  }
}
