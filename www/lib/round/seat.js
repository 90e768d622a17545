// What the add-on of every live game does, whether the other players are on this device or far away.

/** @import { Game, Referee } from '#engine' */
/** @import { GameHandle } from '../contract/index.js' */
/** @import { Reporter } from './reporter.js' */

/** @type {(handle: GameHandle, reporter: Reporter, time: number) => void} Call this before the game advances. */
export function takeOwedGarbage(handle, reporter, time) {
  if (!reporter.isOwed) return;
  reporter.takeGarbage(time);
  handle.changed();
}

/** @type {(referee: Referee, seat: number) => Game} A seat's game as the referee has it, with no events waiting. */
export function gameOfSeat(referee, seat) {
  const game = referee.game(seat);
  game.events();
  return game;
}

/**
 * The referee has the last word on how a game ended.
 * @type {(handle: GameHandle, referee: Referee, seat: number) => void}
 */
export function endAsRefereed(handle, referee, seat) {
  if (handle.game().status === 'playing') handle.replace(gameOfSeat(referee, seat));
  // An input brings a frame, in which the shell finds that the game is over.
  handle.input(performance.now(), () => {});
}
