// What a round that is on has to say: who has finished, how many are left, and how long there is.

import { clock } from '../../core/clock.js';
import { listed } from '../../lib/games/index.js';
import { hasAttacks, placeWords, seatName } from '../../lib/round/index.js';

/** @import { Round } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { RoomRound } from './room-client.js' */

/** A deadline is mentioned once it is this near. */
const NEAR_MS = 120_000;

/**
 * @param {RoomRound} round
 * @param {Round} standings
 * @param {Translate} t
 * @returns {string} It is empty if there is nothing to say, as in most duels.
 */
export function newsOf({ terms, seat, progress, origin }, { seats }, t) {
  const left = progress.deadline - (performance.now() - origin);
  const playing = seats.filter(({ status }) => status === 'playing').length;
  const finished = seats.filter(({ status }) => status === 'won').sort((a, b) => a.time - b.time);
  const isRace = !hasAttacks(terms);
  const [first] = isRace ? finished : [];
  return listed(
    !isRace && seats.length > 2 && t('room.standing', { n: playing, of: seats.length }),
    isRace && !first && seat >= 0 && placeWords({ place: seats[seat].place, over: true }, seats.length, t),
    first &&
      t(finished.length > 1 ? 'room.finishedMany' : 'room.finished', { name: seatName(first, t), n: finished.length }),
    left < NEAR_MS && t('room.timeLeft', { time: clock(Math.max(left, 0) + 999, 0) }),
  );
}
