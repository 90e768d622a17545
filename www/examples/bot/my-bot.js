/** @import { Game, Placement } from 'fourfall/engine' */

/** @type {(game: Game) => Placement} The duel calls this once for each piece. */
export function choose(game) {
  // Try every placement on a copy of the game, and pick the best.
  const rated = game.placements().map((placement) => {
    const trial = game.clone();
    trial.place(placement, game.time);
    const worth = 16 * trial.stats().attack - mess(trial);
    trial.free(); // This gives its wasm memory back at once.
    return { placement, worth };
  });
  return rated.sort((a, b) => b.worth - a.worth)[0].placement;
}

/** @type {(game: Game) => number} Says how bad a field is. */
function mess(game) {
  const { width, height } = game;
  const tops = Array(width).fill(0);
  let gaps = 0;
  game.cells().forEach((cell, at) => {
    // From 16 up, a cell is the falling piece or its ghost.
    if (cell > 0 && cell < 16) tops[at % width] ||= height - Math.floor(at / width);
    else if (tops[at % width]) gaps++;
  });
  // The last column stays open for quads, unless the stack is high.
  const inWell = Math.max(...tops) < 12 ? tops.pop() : 0;
  const bumps = tops.slice(1).reduce((sum, top, x) => sum + Math.abs(top - tops[x]) ** 1.4, 0);
  return 16 * gaps + 3 * inWell + bumps + Math.max(...tops);
}
