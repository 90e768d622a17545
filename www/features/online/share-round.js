// A seat's game, as the Share sheet takes it.

import { resolve } from '#engine';

/** @import { Referee } from '#engine' */
/** @import { Recorded } from '../../lib/contract/index.js' */

/**
 * The game is left to the garbage collector, since the sheet may stay open after the room has let the round go.
 * @type {(referee: Referee, seat: number) => Recorded}
 */
export function recordedOf(referee, seat) {
  const game = referee.game(seat);
  referee.show(seat, game);
  return { options: game.options, setup: resolve(game.options), game, replay: referee.replay(seat) };
}
