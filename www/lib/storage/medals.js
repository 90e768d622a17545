// The medals that a player's stored games have won.

import { highestMedal } from '#engine';

/** @import { Setup } from '#engine' */
/** @import { Library } from './library.js' */

/** @type {(setup: Setup, library: Library) => Promise<number>} The highest medal held in such games, or 0. */
export async function medalHeld({ options, medalSeries }, library) {
  const standings = await Promise.all(medalSeries.map((series) => library.standing(series)));
  return highestMedal(
    options,
    standings.map((each) => ({ best: each?.best, lines: each?.totals?.lines })),
  );
}
