// What the add-on of every live game does, whether the other players are on this device or far away.

/** @import { Game, Referee } from '#engine' */
/** @import { GameHandle } from '../contract/index.js' */

/** A player's own game in a round, which is always further on than the referee's copy. */
export class SeatedGame {
  /**
   * @param {Game} game
   * @param {number} seat
   * @param {Referee} referee
   */
  constructor(game, seat, referee) {
    this.game = game;
    this.seat = seat;
    this.referee = referee;
  }

  /** Whether the game goes on, and has garbage to take. */
  get isOwed() {
    return this.game.status === 'playing' && this.referee.owed(this.seat, this.game).length > 0;
  }

  /** @param {number} time The game is brought there first, since an attack on the way cancels garbage. */
  takeGarbage(time) {
    this.game.tick(time);
    for (const rows of this.referee.owed(this.seat, this.game)) this.game.receiveGarbage(rows, time);
  }

  /** Gives the referee all that it hasn't heard, with no room between them. */
  tellReferee() {
    this.referee.hearFrom(this.seat, this.game);
  }
}

/** @type {(handle: GameHandle, own: SeatedGame, time: number) => void} Call this before the game advances. */
export function takeOwedGarbage(handle, own, time) {
  if (!own.isOwed) return;
  own.takeGarbage(time);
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
