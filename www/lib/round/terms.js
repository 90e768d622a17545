// What a round is played under.

import { garbageDelay as GARBAGE_DELAY } from '#catalog';
import { resolve } from '#engine';

/** @import { Options, Overrides, Terms } from '#engine' */

/** @param {Pick<Terms, 'mode'>} terms Whether clears send garbage. If they don't, the round is a race. */
export const hasAttacks = ({ mode }) => Boolean(resolve({ mode }).rank?.countsWins);

/** @type {(options: Options) => Overrides} A game's rules, but for what every round with attacks has. */
export function chosenRules({ mode = 'marathon', opponent, rules: { garbageDelay, ...rules } = {} }) {
  const isUsual = garbageDelay === undefined || (garbageDelay === GARBAGE_DELAY && !opponent && hasAttacks({ mode }));
  return isUsual ? rules : { ...rules, garbageDelay };
}
