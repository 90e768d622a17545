// Custom rules in words.

import { rules as ranges } from '#catalog';
import { clock } from '../../core/clock.js';
import { listed, modeLabel } from './titles.js';

/** @import { Options, Overrides } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @param {keyof Overrides} name Whether its numbers are ms. The others are small counts. */
export const isTime = (name) => (ranges[name].max ?? 0) > 100;

/** @type {{ [Name in keyof Overrides]?: (value: number, t: Translate) => string }} Numbers with words of their own. */
const NUMBER_WORDS = {
  messiness: (chance, t) => t('rule.percent', { n: chance }),
  marginTime: (ms, t) => (ms ? clock(ms, ms % 1000 ? undefined : 0) : t('rule.never')),
  botPace: (ms, t) => {
    const rate = Math.round(100_000 / ms) / 100;
    return ms ? t('rule.piecesASecond', { rate, count: rate }) : t('rule.ownPace');
  },
};

/** @type {(name: keyof Overrides, value: string | number | boolean, t: Translate) => string} */
export function ruleValue(name, value, t) {
  if (typeof value === 'number' && NUMBER_WORDS[name]) return NUMBER_WORDS[name](value, t);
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
