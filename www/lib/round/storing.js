// A round as one of the player's records.

import { addRecords, ask, recordOf, replaceRecord } from '../storage/index.js';

/** @import { Referee } from '#engine' */
/** @import { Finished, GameRecord, Library } from '../storage/index.js' */

/**
 * @param {Referee} referee
 * @param {number} [viewpoint] The player's seat. If absent, it is the seat of the replay that the referee was opened
 *   from.
 * @returns {GameRecord['round']}
 */
export function roundOf(referee, viewpoint) {
  const { over, seats, seat: own } = referee.standings();
  const seat = viewpoint ?? own;
  return {
    place: seats[seat].place,
    over,
    seat,
    entrants: seats.map(({ name, number, bot }) => ({ name, number, ...(bot && { bot }) })),
  };
}

/**
 * A round is stored as it goes, each time under the same id, so a tab that dies leaves it as far as it went.
 * @param {Library} library
 * @param {Referee} referee
 * @param {number} seat
 * @param {string} id
 */
export function storeRound(library, referee, seat, id) {
  const game = referee.game(seat);
  const record = { ...recordOf(game, { id, date: Date.now(), ranked: false }), round: roundOf(referee, seat) };
  game.free();
  const isWaiting = library.unwritten.has(id);
  library.unwritten.set(id, { record, replay: referee.replay(seat) });
  if (!isWaiting) library.keep(() => writeRound(library, id));
}

/** @type {(library: Library, id: string) => Promise<void>} Stores its latest state, and any that comes meanwhile. */
async function writeRound(library, id) {
  const round = /** @type {Finished} */ (library.unwritten.get(id));
  await library.database.transact('readwrite', async (stores) => {
    const earlier = await ask(stores.records.get(id));
    if (!earlier) await addRecords(stores, [round]);
    else if (!earlier.round.over) await replaceRecord(stores, earlier, round);
  });
  if (library.unwritten.get(id) !== round) return writeRound(library, id);
  library.unwritten.delete(id);
  library.changed();
}
