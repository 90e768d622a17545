// Fourfall's bot, by way of the coach: a hint is the move that the bot's search likes best.

import { hint } from '../../coach.js';

/** @import { Game, Placement } from 'fourfall/engine' */

/** @type {(cells: number[][]) => string} Is the same for the same cells in any order. */
const keyOf = (cells) => cells.map(String).sort().join(' ');

/** @type {(game: Game) => Placement} A hint is for the first side of a match, so `game` has to be that side. */
export function choose(game) {
  // This blocks for some tens of milliseconds. A page with a person at the keys should call it in a worker.
  const best = hint(game.replay(), { style: 'spins' });
  const all = game.placements();
  const same = all.filter(({ hold, cells }) => hold === best?.hold && keyOf(cells) === keyOf(best.cells));
  // A piece can often reach the same cells with a spin or without one. There is no hint when every move loses.
  return same.find(({ spin }) => spin === 'full') ?? same[0] ?? all[0];
}
