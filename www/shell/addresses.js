// The addresses of screens, such as `#/learn` and `#/lesson/double`. Each action says its own, and a door's is its name.

import { fault } from '../lib/faults/index.js';
import { replayOf } from '../lib/storage/index.js';
import { fieldsOf } from '../lib/values/index.js';

/** @import { ActionFacts, ActionName, Call } from '../lib/contract/index.js' */
/** @import { Library } from '../lib/storage/index.js' */

/**
 * @param {unknown} text An address alone, or a whole link with one.
 * @returns {{ path: string, rest: string } | undefined}
 */
export function addressIn(text) {
  const [, path, rest = ''] =
    (typeof text === 'string' && /^\s*[^\s#]*#\/([\w-]*)(?:\/(\S*?))?\/?\s*$/.exec(text)) || [];
  if (path === undefined) return undefined;
  // This undoes escapes, and unlike `decodeURIComponent` it doesn't throw on a broken one.
  return { path: path.toLowerCase(), rest: new URLSearchParams(`rest=${rest}`).get('rest') ?? '' };
}

/** @type {(facts: ActionFacts | undefined, subject: unknown) => string | undefined} Without its `#`. */
export function addressOf({ address, takes } = {}, subject) {
  const rest = takes === 'record' ? fieldsOf(subject).id : takes && subject;
  if (!address || (takes === 'record' && !rest)) return undefined;
  return typeof rest === 'string' ? `/${address}/${encodeURIComponent(rest)}` : `/${address}`;
}

/**
 * @param {{ path: string, rest: string }} address
 * @param {[ActionName, ActionFacts][]} actions
 * @param {Library} library
 * @returns {Promise<Call>} Rejects if no action has that address.
 */
export async function callAt({ path, rest }, actions, library) {
  const [name, { takes } = {}] = actions.find(([, { address }]) => address === path) ?? [];
  if (name && takes === 'record') {
    const replay = await replayOf(library, rest);
    if (!replay.length) throw fault('notHere', 'there is no such game on this device');
    return /** @type {Call} */ ([name, { id: rest, replay }]);
  }
  if (name && (typeof takes === 'function' ? takes(rest) : !rest))
    return /** @type {Call} */ ([name, rest || undefined]);
  throw fault('noScreen', 'there is no screen at that address');
}
