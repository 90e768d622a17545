// Chooses the rated puzzle to deal.

import { ratingOf } from '#engine';

/** @import { ListedPuzzle, PuzzleCollection, RatedTry } from '#engine' */
/** @import { PuzzleWish } from '../actions.js' */

/** Well below this rating a puzzle has one piece, so its slot or its well is ready and nothing has to be built. */
export const BUILDING_RATING = 950;

/** @type {(puzzles: PuzzleCollection, tried: RatedTry[], wish: PuzzleWish) => ListedPuzzle} */
export function dealRated(puzzles, tried, { theme, needsBuilding }) {
  if (!needsBuilding) return puzzles.next(tried, Math.random(), theme);
  const had = Uint32Array.from(tried, ({ id }) => id ?? 0);
  return puzzles.near(Math.max(ratingOf(tried), BUILDING_RATING), had, Math.random(), theme);
}
