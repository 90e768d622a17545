// A room's changes, in words.

/** @import { Lobby } from '#engine' */

/**
 * What a player might miss of a change that somebody else has made.
 * @param {Lobby} before
 * @param {Lobby} after
 * @param {number} me
 * @returns {string | undefined} The string that says so.
 */
export function noticeOf(before, after, me) {
  if (after.host === me) return before.host === me ? undefined : 'room.nowHost';
  if (before.host === me) return 'room.hostBack';
  const [was, is] = [before, after].map(({ members }) => members.find(({ id }) => id === me));
  if (was?.benched !== is?.benched) return is?.benched ? 'fault.benched' : 'room.seatedByHost';
  return was?.ready && JSON.stringify(before.terms) !== JSON.stringify(after.terms) ? 'room.newRules' : undefined;
}
