// For a host's attributes that take more than the first download: a fumen, a drawn board, a goal, or rules.

import { modes } from '#catalog';
import { fault } from '../fault.js';
import { script } from '../fetching.js';
import { wholeEngine } from '../load.js';
import { addStrings } from '../locales/index.js';
import strings from '../locales/shared.js';

/** @import { Mode, Options } from '../../types/engine.js' */

const reader = script(() => import('./read.js'));

addStrings(strings);

/** @param {string} text */
function rulesIn(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw fault('invalid', `rules must be JSON, as {"width": 4}: ${Object(error).message}`);
  }
}

/**
 * @param {Record<string, string | undefined>} attributes Those that are set.
 * @param {string} [mode] A fumen's goal counts unless the host has named a mode that takes none.
 * @returns {Promise<Options>} Unchecked: the engine names what is wrong with them.
 */
export async function readAttributes({ rules, ...texts }, mode) {
  const fumen = [texts.board, texts.queue].find((text) => text?.includes('@'));
  const reading = fumen ? reader().then(({ readFumen }) => readFumen(fumen)) : undefined;
  const [{ goal, ...position } = {}] = await Promise.all([reading, wholeEngine()]);
  const takesGoal = !mode || modes[/** @type {Mode} */ (mode.toLowerCase())]?.needsGoal;
  const typed = Object.fromEntries(Object.entries(texts).filter(([, text]) => text !== fumen));
  return { ...position, ...(goal && takesGoal && { goal }), ...typed, ...(rules && { rules: rulesIn(rules) }) };
}
