// How stored games are compared. Which games compete, and by what, is the engine's to say.

import { modes } from '#catalog';
import { resolve } from '#engine';

/** @import { Setup } from '#engine' */
/** @import { Mode, Options } from '../types/engine.js' */
/** @typedef {{ variant: string, ranked: boolean, status: string, score: number, time: number }} Outcome */

/** @param {string} text An option's or a rule's value, as links and variants write it. */
export const valueIn = (text) => (/^\d+$/.test(text) ? Number(text) : text === 'true' || (text !== 'false' && text));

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

/** @param {Outcome} outcome Whether it competes with the others of its variant. */
export function counts(outcome) {
  const rank = rankOf(outcome);
  return Boolean(rank) && outcome.ranked && (!rank?.needsWin || outcome.status === 'won');
}

/**
 * The best of some games of one variant; of equals, the first.
 * @template {Outcome} T
 * @param {T[]} outcomes
 * @returns {T | undefined}
 */
export function bestOf(outcomes) {
  const counted = outcomes.filter(counts);
  const rank = counted.length ? rankOf(counted[0]) : undefined;
  return rank && counted.sort((a, b) => (a[rank.figure] - b[rank.figure]) * (rank.lowest ? 1 : -1))[0];
}
