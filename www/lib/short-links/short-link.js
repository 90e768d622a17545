// Asks the server for a short link.

import { competitionOf } from '../competition/index.js';
import { describeFault, fault } from '../faults/index.js';
import { fieldsOf } from '../values/index.js';

/** @import { Services } from '../contract/index.js' */

/** @type {Record<string, string>} The usual words for these refusals speak of boards and results. */
const FAULTS = {
  'api.noDatabase': 'link.none',
  'api.notFound': 'link.none',
  'api.origin': 'link.none',
  'api.requestTooLarge': 'link.tooLong',
  'api.full': 'link.full',
  'api.removed': 'link.removed',
  'api.unavailable': 'link.unavailable',
};

/** @param {unknown} error */
function reword(error) {
  const { code, message } = describeFault(error);
  throw Object.hasOwn(FAULTS, code) ? fault(FAULTS[code], message) : error;
}

/** @type {(signal?: AbortSignal) => Promise<never>} */
const aborted = (signal) =>
  new Promise((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason), { once: true }));

/**
 * Stores a game on the server, and gives its address there. Asking again gives the same one.
 * @param {Services} services
 * @param {{ replay: Uint8Array, at?: number }} game A replay or a ghost, and the piece at which it opens, from 0.
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} Rejects with a fault that `t.fault` can word, or with the signal's reason.
 */
export async function shortLink(services, { replay, at }, signal) {
  signal?.throwIfAborted();
  const [server, page] = [competitionOf(services), services.linkBase()];
  const query = new URLSearchParams({ ...(at !== undefined && { at: `${at}` }), ...(page && { page }) });
  const asking = server.ask(`links?${query}`, { method: 'POST', body: replay }).catch(reword);
  const { id } = fieldsOf(await Promise.race([asking, aborted(signal)]));
  if (typeof id !== 'string') throw fault('api.unreachable', 'something else has answered in the server’s place');
  return `${server.items.address}s/${id}`;
}
