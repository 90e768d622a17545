// Custom rules in words. Loading this brings their strings.

import { rules as ranges } from '#catalog';
import { addStrings } from '../locales/index.js';
import strings from '../locales/rules.js';

/** @import { Text } from '../../core/types.js' */
/** @import { Overrides } from '../../types/engine.js' */

addStrings(strings);

/** @param {keyof Overrides} name Whether its numbers are ms. The others are small counts. */
export const isTime = (name) => (ranges[name].max ?? 0) > 100;

/**
 * What differs from the mode, as `Width: 4 · Hold: off`.
 * @param {Overrides | undefined} overrides
 * @param {Text} t
 */
export function rulesLabel({ version, ...overrides } = {}, t) {
  const parts = Object.entries(overrides).map(([name, value]) => {
    const unit = isTime(/** @type {keyof Overrides} */ (name)) ? `\u00a0${t('rule.ms')}` : '';
    const words = typeof value === 'boolean' ? `rule.${value ? 'on' : 'off'}` : `rule.${name}.${value}`;
    return t('rule.is', {
      rule: t(`rule.${name}`),
      value: typeof value === 'number' ? t.number(value) + unit : t(words),
    });
  });
  return parts.join(' · ');
}
