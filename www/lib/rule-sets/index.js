// Named sets of rules: the three that come with the game, and the player's own.

import { modes } from '#catalog';
import { resolve } from '#engine';
import { listNamed } from '../storage/index.js';

/** @import { Options, Setup } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Tables } from '../storage/index.js' */

/**
 * @typedef {{ name: string, options: Options, setup: Setup, preset?: string }} RuleSet `preset` is a built-in one's id.
 */

/** @type {Record<string, Options>} */
const PRESETS = {
  master: { mode: 'marathon', rules: { gravity: 'instant', entryDelay: 200, clearDelay: 200, initial: true } },
  survival: { mode: 'marathon', lines: 'endless', rules: { garbageEvery: 4000 } },
  fourWide: { mode: 'ultra', rules: { width: 4, gravity: 1000 } },
};

/**
 * The mode, its choices and the overrides, with nothing of one game or one player: no seed, handling or position.
 * @param {Options} options
 * @returns {Options}
 */
export function essentials(options) {
  const { mode = 'marathon', rules: { version, ...rules } = {} } = options;
  const choices = modes[mode].choices.map(({ option, usual }) => [option, options[option] ?? usual]);
  return { mode, ...Object.fromEntries(choices), rules };
}

/**
 * @param {Translate} t
 * @returns {RuleSet[]}
 */
export const presets = (t) =>
  Object.entries(PRESETS).map(([id, options]) => ({
    name: t(`custom.${id}`),
    preset: id,
    options: essentials(options),
    setup: resolve(options),
  }));

/**
 * @param {Tables} tables
 * @returns {RuleSet[]} One that this release can't play stays stored, and isn't listed.
 */
export const savedSets = (tables) =>
  listNamed(tables, 'custom').flatMap(([name, stored]) => {
    try {
      const options = essentials(/** @type {Options} */ (stored));
      return [{ name, options, setup: resolve(options) }];
    } catch {
      return [];
    }
  });
