// What games, their choices and their bests are called.

import { modes } from '#catalog';
import { clock } from '../core/clock.js';
import { rankOf } from './variants.js';

/** @import { Setup } from '#engine' */
/** @import { Text } from '../core/types.js' */
/** @import { Options } from '../types/engine.js' */
/** @import { Outcome } from './variants.js' */

/**
 * The figure that a game is compared by.
 * @param {Outcome} outcome
 * @param {Text} t
 */
export const headline = (outcome, t) =>
  rankOf(outcome)?.figure === 'time' ? clock(outcome.time) : t.number(outcome.score);

/**
 * A variant's best, or how many of its games were won. Empty if none counts.
 * @param {{ best?: Outcome, counted: number } | undefined} standing
 * @param {Text} t
 */
export function standingLabel(standing, t) {
  if (!standing?.best) return '';
  const { best, counted } = standing;
  return rankOf(best)?.countsWins ? t('menu.wins', { n: counted }) : t('menu.best', { best: headline(best, t) });
}

/**
 * @param {string} option
 * @param {string | number} value
 * @param {Text} t
 */
export function optionLabel(option, value, t) {
  if (value === 'endless') return t('option.endless');
  return option === 'opponent' ? t(`opponent.${value}`) : t(`option.${option}`, { n: value });
}

/** @type {(options: Options, t: Text) => string[]} */
export const choiceLabels = (options, t) =>
  modes[options.mode ?? 'marathon'].choices.flatMap(({ option }) =>
    options[option] ? optionLabel(option, options[option], t) : [],
  );

/**
 * A game's mode and choices, as `Sprint · 40 lines`.
 * @param {Options} options Resolved.
 * @param {Text} t
 */
export const modeLabel = (options, t) => [t(`mode.${options.mode}`), ...choiceLabels(options, t)].join(' · ');

/**
 * @param {{ setup: Setup, name?: string }} game
 * @param {Text} t
 */
export function titleOf({ setup, name }, t) {
  const mode = t(`mode.${setup.options.mode}`);
  return name || (setup.custom && !setup.options.goal ? `${mode} · ${t('customRules')}` : mode);
}
