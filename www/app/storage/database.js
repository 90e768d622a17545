// IndexedDB with promises, and a connection that comes back after it has been dropped.

import { fault } from '../fault.js';
import { inTime, once } from '../fetching.js';

/** @typedef {Record<'saves' | 'chunks' | 'records' | 'replays' | 'reviews' | 'standings' | 'aside', IDBObjectStore>} Stores */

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
 * Reads an index from its end, and no further than it has to.
 * @param {IDBIndex} index
 * @param {IDBKeyRange | undefined} range
 * @param {number} limit
 * @param {(row: any) => boolean} [wanted]
 * @returns {Promise<any[]>}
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

export class Database {
  #open;
  #connect;

  /**
   * @param {string} name
   * @param {(request: IDBOpenDBRequest) => void} create Called if there is no such database yet.
   */
  constructor(name, create) {
    this.#open = async () => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => create(request);
      const connection = await inTime(ask(request));
      connection.onversionchange = () => connection.close();
      return connection;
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
      const { code, name, message } = Object(error);
      if (typeof code === 'string') throw error;
      if (options?.isLastTry || name === 'QuotaExceededError')
        throw fault('storage', `storage failed: ${message || name}`);
      // iOS drops a background tab's connections without a word.
      if (connect === this.#connect) this.#connect = once(this.#open);
      return this.transact(mode, work, { ...options, isLastTry: true });
    }
  }
}
