// Turns the attributes that describe a position, a goal or rules into options.

import { modes } from '#catalog';
import { fault, messageOf } from '../lib/faults/index.js';
import { isKeyOf } from '../lib/values/index.js';

/** @import { Options } from '#engine' */

/** @typedef {{ fumen: string, position: Options }} ReadFumen */

/** @param {string} text */
function parseRules(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fault('invalid', `rules must be JSON, as {"width": 4}: ${messageOf(error)}`);
  }
}

/**
 * @param {Record<string, string | undefined>} attributes The attributes that are set.
 * @param {string} [mode] A fumen's goal counts unless the host has named a mode that takes none.
 * @param {ReadFumen} [read] The fumen that one of the attributes holds.
 * @returns {Options} They are unchecked, and the engine names what is wrong with them.
 */
export function optionsIn({ rules, ...texts }, mode, read) {
  const { goal, ...position } = read?.position ?? {};
  const name = mode?.toLowerCase();
  const takesGoal = !name || (isKeyOf(modes, name) && modes[name].needsGoal);
  const typed = Object.fromEntries(Object.entries(texts).filter(([, text]) => text !== read?.fumen));
  return { ...position, ...(goal && takesGoal && { goal }), ...typed, ...(rules && { rules: parseRules(rules) }) };
}
