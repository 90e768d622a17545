// Fetches files and scripts so that a stall ends in a failure, and a failure can be tried again.

import { fault, messageOf } from '../faults/index.js';
import { fieldsOf } from '../values/index.js';

const STALL_MS = 8000;

/**
 * @template T
 * @param {Promise<T>} step
 * @returns {Promise<T>} Rejects if it takes too long.
 */
export const inTime = (step) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('no answer came')), STALL_MS);
    step.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/**
 * @template T
 * @template {unknown[]} Arguments
 * @param {(...given: Arguments) => Promise<T>} work
 * @returns {(...given: Arguments) => Promise<T>} Does the work once, and again only if it has failed.
 */
export function once(work) {
  /** @type {Promise<T> | undefined} */
  let result;
  return (...given) => {
    result ??= work(...given).catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

/** @returns {<T>(work: () => Promise<T>) => Promise<T>} Begins each piece of work once the one before has ended. */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}

/** Whether the player has tried a script again since one last came. */
let hasRetried = false;

/**
 * @template T
 * @param {() => Promise<T>} load An `import()`.
 * @returns {() => Promise<T>} A failure is for {@link retryAfter}.
 */
export const script = (load) =>
  once(async () => {
    const loading = load();
    try {
      const module = await inTime(loading);
      hasRetried = false;
      return module;
    } catch (error) {
      const failure = fault('network', `a part of the game could not be fetched: ${messageOf(error)}`);
      // Older browsers remember an `import()` that has failed, until the page is reloaded.
      throw Object.assign(failure, { loading, mayNeedReload: hasRetried });
    }
  });

/** @type {(error: unknown, retry: () => unknown) => void} Does what a player has asked for by Try again. */
export function retryAfter(error, retry) {
  const { loading } = fieldsOf(error);
  hasRetried ||= Boolean(loading);
  if (loading instanceof Promise) endStall(loading).then(retry);
  else retry();
}

/**
 * A second `import()` joins one that has stalled, under any bundler's name for it, and `stop()` is the only way to
 * end that. It also ends the host's own downloads, so it waits for the player's word.
 * @param {Promise<unknown>} loading
 */
async function endStall(loading) {
  const timer = setTimeout(() => stop());
  await inTime(loading).catch(() => {});
  clearTimeout(timer);
}

/** @type {Set<string>} */
const asked = new Set();

/**
 * A slow line is given all the time that it needs, for as long as bytes keep coming.
 * @param {URL | string} url
 * @param {Promise<Response>} [pending] The file's response, if it has been asked for already.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(url, pending) {
  /** @returns {never} */
  const unreachable = () => {
    if (new URL(url, globalThis.location?.href).protocol === 'file:') {
      throw fault('file', `${url} can't be read from a file: page; serve it over HTTP`);
    }
    throw fault('network', `${url} could not be fetched; check the connection, CORS and connect-src`);
  };
  // Through the cache, a second try would wait behind the first, or get its bad answer.
  const cache = asked.has(`${url}`) ? 'no-store' : 'default';
  asked.add(`${url}`);
  const { ok, status, body } = await inTime(pending ?? fetch(url, { cache })).catch(unreachable);
  if (!ok) throw fault(status === 404 || status === 410 ? 'missing' : 'network', `${url} answered ${status}`);
  const parts = [];
  for (const reader = body?.getReader(); reader; ) {
    const { value } = await inTime(reader.read()).catch(unreachable);
    if (!value) break;
    parts.push(value);
  }
  // A Blob would join them too, but only after a trip to the browser's own process.
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
