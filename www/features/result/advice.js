// One sentence on what would most help this player, read from how the game went.

import { FALLING } from '../../core/paint/sprites.js';

/** @import { Game, Stats } from '../../types/engine.js' */

/** @param {Game} game Empty cells with a player's block somewhere above. Garbage brings its own, which don't count. */
function gapsIn(game) {
  const { width } = game;
  const cells = [...game.cells()].map((cell) => (cell < FALLING ? cell : 0));
  /** @param {number} at */
  const isOfGarbage = (at) => cells.slice(at - (at % width), at - (at % width) + width).includes(8);
  return cells.filter(
    (cell, at) =>
      !cell && !isOfGarbage(at) && cells.some((other, above) => other && above < at && (at - above) % width === 0),
  ).length;
}

/**
 * @param {Game} game
 * @param {Stats} stats
 * @param {{ isRace: boolean, isMatch: boolean, byKeys: boolean }} kind
 * @returns {string} Its string's key.
 */
export function adviceFor(game, { clears, finesseFaults, piecesPerSecond }, { isRace, isMatch, byKeys }) {
  const { lines, pieces, status, rules } = game;
  const bigLines = clears.quad * 4 + clears.spinSingle + clears.spinDouble * 2 + clears.spinTriple * 3;
  if (!lines) return 'advice.fill';
  if (status === 'over' && gapsIn(game) >= 8) return 'advice.gaps';
  if (rules.classic) return 'advice.flat';
  if (rules.goal.startsWith('garbage')) return 'advice.dig';
  if (!isRace && bigLines < lines / 3) return isMatch ? 'advice.attack' : 'advice.quads';
  if (byKeys && finesseFaults > pieces / 2) return 'advice.keys';
  if (isRace || piecesPerSecond < 0.7) return 'advice.ahead';
  return clears.spinDouble ? 'advice.chain' : 'advice.spins';
}
