// One call to the server's API.

import { rejections } from '#catalog';
import { fault } from '../faults/index.js';
import { inTime } from '../loading/index.js';
import { fieldsOf, isOneOf } from '../values/index.js';

/**
 * @typedef {object} Sending
 * @property {'POST' | 'PUT' | 'PATCH' | 'DELETE'} [method]
 * @property {object} [body] Bytes go as they are, and anything else as JSON.
 * @property {string} [key]
 * @property {boolean} [keepalive] It is sent even if the page closes.
 */

/** Neither the player nor what was sent is at fault, so the same call may work later. */
const PASSING = ['unreachable', 'unavailable', 'full', 'tooManyRequests', 'origin', 'noDatabase'];

/** @param {unknown} error */
export const isPassing = (error) =>
  isOneOf(
    PASSING.map((why) => `api.${why}`),
    fieldsOf(error).code,
  );

/** @returns {never} */
function unreachable() {
  throw fault('api.unreachable', "the server can't be reached; check the connection and connect-src");
}

/** @param {Uint8Array} bytes What a proxy or a hotel's network answers in the server's place is no JSON. */
export function parse(bytes) {
  try {
    return JSON.parse(new TextDecoder().decode(bytes) || 'null');
  } catch {
    return unreachable();
  }
}

/**
 * Gives no bytes only if the server says that it has none. A refusal is thrown with `api.` before its code.
 * @type {(address: string, path: string, sending?: Sending) => Promise<Uint8Array<ArrayBuffer>>}
 */
export async function request(address, path, { method, body, key, keepalive } = {}) {
  const stop = new AbortController();
  const isBytes = body instanceof Uint8Array;
  const asking = async () => {
    const response = await fetch(`${address}api/${path}`, {
      method,
      body: isBytes ? /** @type {Uint8Array<ArrayBuffer>} */ (body) : JSON.stringify(body),
      headers: {
        ...(key && { authorization: `Bearer ${key}` }),
        ...(body && { 'content-type': isBytes ? 'application/octet-stream' : 'application/json' }),
      },
      keepalive,
      credentials: 'omit',
      referrerPolicy: 'no-referrer',
      signal: stop.signal,
    });
    return { ok: response.ok, status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
  };
  const { ok, status, bytes } = await inTime(asking()).catch(() => {
    stop.abort();
    return unreachable();
  });
  if (ok) return status === 204 ? new Uint8Array() : bytes.length ? bytes : unreachable();
  const { error, message, retryAfter } = fieldsOf(parse(bytes));
  // A gateway's own errors can have the same fields, and mustn't be taken for a refusal.
  if (!isOneOf(rejections, error) || typeof message !== 'string') unreachable();
  throw Object.assign(fault(`api.${error}`, message), { retryAfter });
}
