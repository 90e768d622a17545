// A round as one of the player's records.

import { ask } from '../storage/database.js';
import { addRecords, recordOf } from '../storage/rows.js';

/** @import { Referee } from '#engine' */
/** @import { Library } from '../storage/library.js' */
/** @import { GameRecord } from '../storage/rows.js' */

/**
 * @param {Referee} referee
 * @param {number} [viewpoint] That of the replay which the referee was opened from, if absent.
 * @returns {GameRecord['round']}
 */
export function roundOf(referee, viewpoint) {
  const { over, seats, seat: own } = referee.standings();
  const seat = viewpoint ?? own;
  return { place: seats[seat].place, over, seat, names: seats.map(({ name }) => name) };
}

/**
 * A round is filed when the player's own game ends, and again under the same id when the others' have.
 * @param {Library} library
 * @param {Referee} referee
 * @param {number} seat
 * @param {string} id
 */
export function fileRound(library, referee, seat, id) {
  const game = referee.game(seat);
  const record = { ...recordOf(game, { id, date: Date.now(), ranked: false }), round: roundOf(referee, seat) };
  const replay = referee.replay(seat);
  game.free();
  return library.keep(async () => {
    await library.database.transact('readwrite', async (stores) => {
      const earlier = await ask(stores.records.get(id));
      if (!earlier) return addRecords(stores, [{ record, replay }]);
      if (earlier.round.over) return;
      stores.records.put({ ...earlier, ...record, date: earlier.date }, id);
      stores.replays.put(replay, id);
      stores.reviews.delete(id);
    });
    library.changed();
  });
}
