// How stored games are compared. Which games compete, and by what, is the engine's to say.

import { modes } from '#catalog';
import { compareWithBest, resolve } from '#engine';
import { valueIn } from './share/rules-text.js';

/** @import { Comparison, Setup } from '#engine' */
/** @import { Mode, Options } from '../types/engine.js' */
/** @typedef {import('#engine').Outcome & { variant: string }} Outcome */

/**
 * @param {string} variant The mode, its day or its choices, then its overrides, as `sprint:40:width=4`.
 * @returns {Options}
 */
function optionsOfVariant(variant) {
  const [mode, ...parts] = variant.split(':');
  const { dated, choices } = modes[/** @type {Mode} */ (mode)];
  const names = dated ? ['seed'] : choices.map(({ option }) => option);
  // Versus between people has no opponent's number.
  const chosen = parts.filter((part) => !part.includes('=')).map((part, index) => [names[index], valueIn(part)]);
  const rules = parts
    .slice(chosen.length)
    .map((part) => part.split('='))
    .map(([rule, text]) => [rule, valueIn(text)]);
  return { mode, ...Object.fromEntries(chosen), rules: Object.fromEntries(rules) };
}

/** @type {Map<string, Setup | undefined>} */
const variants = new Map();

/** @param {string} variant Nothing for one that this release doesn't know. */
export function setupOfVariant(variant) {
  try {
    const isNew = !variants.has(variant) && Object.hasOwn(modes, variant.split(':')[0]);
    if (isNew) variants.set(variant, resolve(optionsOfVariant(variant)));
  } catch (error) {
    // Taken for unknown, a variant would lose its best.
    if (Object(error).code !== 'invalid') throw error;
    variants.set(variant, undefined);
  }
  return variants.get(variant);
}

/** @param {{ variant: string }} outcome */
export const rankOf = ({ variant }) => setupOfVariant(variant)?.rank;

/** @type {(outcome: Outcome, best?: Outcome) => Partial<Comparison>} Both are of one variant, or of one series of days. */
export function compare(outcome, best) {
  const setup = setupOfVariant(outcome.variant);
  return setup ? compareWithBest(setup.options, outcome, best) : {};
}

/** @param {Outcome} outcome Whether it competes with the others of its variant. */
export const counts = (outcome) => Boolean(compare(outcome).counts);

/**
 * The best of some games of one variant; of equals, the first.
 * @template {Outcome} T
 * @param {T[]} outcomes
 * @returns {T | undefined}
 */
export const bestOf = (outcomes) =>
  outcomes.reduce((best, each) => (compare(each, best).isBest ? each : best), /** @type {T | undefined} */ (undefined));

/**
 * A standing's best. Earlier releases stored a score of 0 as one, so it is checked as it is read.
 * @template {Outcome} T
 * @param {{ best?: T }} [standing]
 */
export const bestIn = (standing) => bestOf(standing?.best ? [standing.best] : []);
