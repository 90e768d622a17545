// A room's people and changes, in words.

import { seatName } from '../../lib/round/index.js';

/** @import { Translate } from '../../core/types.js' */
/** @import { Lobby, Member } from '../../lib/round/index.js' */
/** @import { RoomRound } from './room-client.js' */

/** @type {(member: Member, t: Translate) => string} */
export const memberName = ({ bot, name, number }, t) => seatName(bot ? `🤖${bot}` : name, number - 1, t);

/**
 * The names of a round's players, as the list has them.
 * @type {(round: RoomRound, lobby: Lobby | undefined, t: Translate) => string[]}
 */
export const seatNames = (round, lobby, t) =>
  round.referee.standings().seats.map(({ name }, seat) => {
    const member = lobby?.members.find(({ id }) => id === round.seats[seat]);
    return member ? memberName(member, t) : seatName(name, seat, t);
  });

/**
 * What a player might miss of a change that somebody else has made.
 * @param {Lobby} before
 * @param {Lobby} after
 * @param {string} me
 * @returns {string | undefined} The string that says so.
 */
export function noticeOf(before, after, me) {
  if (after.host === me) return before.host === me ? undefined : 'room.nowHost';
  const wasReady = before.members.some(({ id, ready }) => id === me && ready);
  return wasReady && JSON.stringify(before.terms) !== JSON.stringify(after.terms) ? 'room.newRules' : undefined;
}
