// The rules of stored games, and their bests. Which games compete, and by what, is the engine's to say.

import { compareWithBest, resolveVariant } from '#engine';

/** @import { Comparison, Setup, StoredGame } from '#engine' */

/** @type {Map<string, Setup | undefined>} */
const variants = new Map();

/** @param {string} variant There is no setup for a variant that this release doesn't know. */
export function setupOfVariant(variant) {
  if (!variants.has(variant)) variants.set(variant, resolveVariant(variant));
  return variants.get(variant);
}

/** @param {{ variant: string }} game */
export const rankOf = ({ variant }) => setupOfVariant(variant)?.rank;

/** @type {(game: StoredGame) => StoredGame} Only what the engine goes by, since a record also has its splits. */
export const essentialsOf = ({ variant, ranked, status, score, lines, time }) => ({
  variant,
  ranked,
  status,
  score,
  lines,
  time,
});

/** @type {(game: StoredGame, best?: StoredGame) => Comparison} Both are of one variant, or of one series of days. */
export const compare = (game, best) => compareWithBest(essentialsOf(game), best && essentialsOf(best));

/** @param {StoredGame} game Whether it competes with the others of its variant. */
export const competes = (game) => compare(game).counts;

/**
 * The best of some games of one variant. Of equals, it is the first.
 * @template {StoredGame} T
 * @param {T[]} games
 * @returns {T | undefined}
 */
export const bestOf = (games) =>
  games.reduce((best, each) => (compare(each, best).isBest ? each : best), /** @type {T | undefined} */ (undefined));

/**
 * A standing's best. Earlier releases stored a score of 0 as one, so it is checked as it is read.
 * @template {StoredGame} T
 * @param {{ best?: T }} [standing]
 */
export const bestIn = (standing) => bestOf(standing?.best ? [standing.best] : []);
