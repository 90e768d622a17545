// The places that the finesse drill asks for. It has no DOM.

import { directions, Game, placements } from '#engine';
import { wellFor } from '../../app/puzzle/well.js';

/** @import { Entry } from '../../app/storage/tables.js' */
/** @import { Key } from '../../types/coach.js' */
/** @import { Options, Piece } from '../../types/engine.js' */
/** @typedef {{ id: string, piece: Piece, cells: number[][], keys: Key[] }} Target Progress is stored by its id. */

/** A place is this many times as likely again for each miss that hasn't been made good. */
const WEIGHT_OF_MISS = 12;
const MOST_MISSES = 3;

/** @type {(piece: string) => Options} The second piece keeps the game going once the first is down. */
export const emptyField = (piece) => ({
  mode: 'puzzle',
  goal: 'quad',
  queue: piece + piece,
  rules: { ...wellFor(0), hold: false, previews: 0 },
});

/** @returns {Target[]} Every place of every piece on an empty field, with its fewest keys. */
export const allTargets = () =>
  [...'IOTSZLJ'].flatMap((letter) => {
    const game = new Game(emptyField(letter));
    const targets = placements(game).map(({ piece, cells }) => {
      const id =
        piece +
        cells
          .map(([x, y]) => `${game.height - 1 - y}${x}`)
          .sort()
          .join('');
      return { id, piece, cells, keys: directions(game, cells.flat())?.keys ?? [] };
    });
    game.free();
    return targets;
  });

/** @param {Entry} [entry] */
export const missesOf = (entry) => Math.min(Math.max(Number(entry?.misses) || 0, 0), MOST_MISSES);

/** @type {(targets: Target[], missed: Record<string, Entry>, random?: () => number) => Target} */
export function pickTarget(targets, missed, random = Math.random) {
  const weightOf = (/** @type {Target} */ { id }) => 1 + WEIGHT_OF_MISS * missesOf(missed[id]);
  let left = random() * targets.reduce((sum, target) => sum + weightOf(target), 0);
  return (
    targets.find((target) => {
      left -= weightOf(target);
      return left < 0;
    }) ?? targets[0]
  );
}
