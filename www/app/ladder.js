// The opponents in order of strength, which is not that of their numbers.

import { modes } from '#catalog';

export const LADDER = Object.values(modes)
  .flatMap(({ choices }) => choices)
  .flatMap(({ option, values }) => (option === 'opponent' ? values.map(Number) : []));

/** @param {number} [opponent] From 0, for the weakest. */
export const rungOf = (opponent = 0) => LADDER.indexOf(opponent);

/**
 * Up after a win, unless the player is still two behind; down after a loss that leaves them two behind.
 * @param {number} opponent
 * @param {boolean[]} wins Whether each recent match against it was won, newest first.
 * @returns {number | undefined} The one to play next, if it is another.
 */
export function suggestedOpponent(opponent, wins) {
  const lead = wins.reduce((sum, won) => sum + (won ? 1 : -1), 0);
  const isBehind = lead <= -2;
  if (wins[0]) return isBehind ? undefined : LADDER[rungOf(opponent) + 1];
  return isBehind ? LADDER[rungOf(opponent) - 1] : undefined;
}
