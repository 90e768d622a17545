// What is compared when one player's game is set against another's.

import { merit } from '#engine';

/** @import { Game } from '#engine' */

/** @typedef {Pick<Game, 'status' | 'time' | 'score' | 'lines' | 'pieces'> & { merit: number }} Outcome */

/** @type {(game: Game) => Outcome} It outlasts the game. */
export function outcomeOf(game) {
  const { status, time, score, lines, pieces } = game;
  return { status, time, score, lines, pieces, merit: merit(game) };
}

/** @param {Pick<Outcome, 'pieces' | 'time'>} outcome Gives its pace in pieces a second. */
export const paceOf = ({ pieces, time }) => (time ? (1000 * pieces) / time : 0).toFixed(2);
