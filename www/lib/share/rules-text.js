// Options and rules as links write them.

/** @import { Overrides } from '#engine' */

/** @param {string} text An option's or a rule's value. */
export const valueIn = (text) => (/^\d+$/.test(text) ? Number(text) : text === 'true' || (text !== 'false' && text));

/**
 * @param {string} text It is written as `width:4,hold:false`. The braces and quotes of JSON do no harm.
 * @returns {Overrides}
 */
export function rulesIn(text) {
  const pairs = text
    .replace(/[{}"\s]/g, '')
    .split(',')
    .filter(Boolean);
  return Object.fromEntries(
    pairs.map((pair) => pair.split(/[:=]/)).map(([rule, value = '']) => [rule, valueIn(value)]),
  );
}
