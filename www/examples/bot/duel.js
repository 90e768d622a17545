// Lets bots take turns in a match. The engine passes the garbage between the sides, and says who has won.

/** @import { Game, Placement } from 'fourfall/engine' */

/**
 * @typedef {object} Seat
 * @property {Game} game One side of the match.
 * @property {(game: Game) => Placement} choose
 * @property {number} pace The milliseconds from one piece to the next, on the game's clock.
 */

/**
 * Plays a match to its end. The game's clock stands still while a bot thinks, so a seed always gives the same duel.
 * @param {Seat[]} seats
 * @returns {Generator<number>} Before each move, how far the game's clock is about to advance.
 */
export function* duel(seats) {
  const turns = seats.map((seat) => ({ ...seat, due: seat.pace }));
  while (seats[0].game.status === 'playing') {
    const turn = turns.reduce((first, other) => (other.due < first.due ? other : first));
    const { game, choose, due } = turn;
    yield due - game.time;
    // Both sides share one clock, so this advances both.
    game.tick(due);
    if (game.piece) game.place(choose(game), due);
    turn.due += turn.pace;
  }
}
