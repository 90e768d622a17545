// A puzzle's goal in words.

/** @import { PuzzleGoal } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @type {(goal: PuzzleGoal, t: Translate) => string} */
export function goalLabel({ kind, count }, t) {
  if (kind === 'spin') return t(`goal.spin.${count}`);
  // A combo counts from its second clear.
  return t(`goal.${kind}`, { n: kind === 'combo' ? count + 1 : count });
}

/** @type {(goal: PuzzleGoal, t: Translate) => string} Explains the goals that have a word of the game's own in them. */
export const goalHelp = ({ kind }, t) => (kind === 'spin' || kind === 'attack' ? t(`goal.${kind}.how`) : '');
