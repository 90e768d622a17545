// Long games for the benchmark of the review. Each is a list of keys, so that any release's engine can record it.

import { Game } from '#engine';
import '../scripts/engine.mjs';

/** @typedef {string[][]} Keys The keys of each piece. */

const PIECES = 1000;
const OPTIONS = /** @type {const} */ ({ mode: 'zen', seed: 1 });
const WIDTH = 10;
const SAFE_ROWS = 12;
const TURNS = [[], ['rotateCw'], ['rotateCw', 'rotateCw'], ['rotateCcw']];
/** Every way to drop a piece with a turn and some shifts. */
const DROPS = TURNS.flatMap((turn) =>
  Array.from({ length: WIDTH + 1 }, (_, at) => [...turn, ...Array(Math.abs(at - 5)).fill(at < 5 ? 'left' : 'right')]),
);

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(game: Game, keys: string[], piece: number) => void} At two pieces a second. */
function drop(game, keys, piece) {
  for (const [index, key] of [...keys, 'hardDrop'].entries()) {
    const [action, time] = [/** @type {import('#engine').Action} */ (key), piece * 500 + index * 50];
    game.keyDown(action, time);
    game.keyUp(action, time + 25);
  }
}

/** @param {Game} game */
function stackOf(game) {
  const filled = [...game.cells()].map((cell) => cell > 0 && cell < 16);
  const columns = Array.from({ length: WIDTH }, (_, x) => filled.filter((_, at) => at % WIDTH === x));
  const heights = columns.map((column) => (column.includes(true) ? column.length - column.indexOf(true) : 0));
  return { heights, gaps: sum(heights) - filled.filter(Boolean).length };
}

/** @type {(game: Game, width: number) => number} Lower is better: a low, level stack with no gaps, in its first `width` columns. */
function untidiness(game, width) {
  const { heights, gaps } = stackOf(game);
  const steps = sum(heights.slice(1, width).map((height, x) => Math.abs(height - heights[x])));
  return 3 * sum(heights) + 4 * gaps + steps + 10 * sum(heights.slice(width));
}

/**
 * @param {boolean} keepsWell With this, the player stacks in nine columns for quads, while the stack is low and clean.
 * @returns {Keys} The player looks at one piece at a time and never holds, so now and then they cover a gap.
 */
export function steadyGame(keepsWell) {
  const game = new Game(OPTIONS);
  return Array.from({ length: PIECES }, (_, piece) => {
    const { heights, gaps } = stackOf(game);
    const awaitsQuad = keepsWell && !gaps && Math.max(...heights) < SAFE_ROWS;
    const costs = DROPS.map((keys) => {
      const trial = game.clone();
      drop(trial, keys, piece);
      const wasted = awaitsQuad ? (trial.lines - game.lines) % 4 : 0;
      const cost = untidiness(trial, awaitsQuad ? WIDTH - 1 : WIDTH) + 40 * wasted;
      trial.free();
      return cost;
    });
    const best = DROPS[costs.indexOf(Math.min(...costs))];
    drop(game, best, piece);
    return best;
  });
}

/** @returns {Keys} The player never looks at the field, and tops out again and again. */
export const blindGame = () =>
  Array.from({ length: PIECES }, (_, piece) => [
    'rotateCw',
    ...Array((piece * 7) % 5).fill(piece % 2 ? 'left' : 'right'),
  ]);

/** @type {(engine: { Game: typeof Game }, pieces: Keys) => Uint8Array} */
export function record(engine, pieces) {
  const game = new engine.Game(OPTIONS);
  for (const [piece, keys] of pieces.entries()) drop(game, keys, piece);
  return game.replay();
}
