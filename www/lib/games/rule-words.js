// Custom rules in words.

import { rules as ranges } from '#catalog';
import { listed, modeLabel } from './titles.js';

/** @import { Options, Overrides } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @param {keyof Overrides} name Whether its numbers are ms. The others are small counts. */
export const isTime = (name) => (ranges[name].max ?? 0) > 100;

/** @type {(name: keyof Overrides, value: string | number | boolean, t: Translate) => string} */
export function ruleValue(name, value, t) {
  if (typeof value === 'number') return t.number(value) + (isTime(name) ? `\u00a0${t('rule.ms')}` : '');
  return t(typeof value === 'boolean' ? `rule.${value ? 'on' : 'off'}` : `rule.${name}.${value}`);
}

/**
 * What differs from the mode, as `Width: 4 · Hold: off`.
 * @param {Overrides | undefined} overrides
 * @param {Translate} t
 */
export function rulesLabel({ version, ...overrides } = {}, t) {
  const parts = Object.entries(overrides).map(([name, value]) =>
    t('rule.is', { rule: t(`rule.${name}`), value: ruleValue(/** @type {keyof Overrides} */ (name), value, t) }),
  );
  return parts.join(' · ');
}

/**
 * Names a game with resolved options, as `Sprint · 40 lines · Width: 4`.
 * @type {(options: Options, t: Translate) => string}
 */
export const gameLabel = (options, t) => listed(modeLabel(options, t), rulesLabel(options.rules, t));
