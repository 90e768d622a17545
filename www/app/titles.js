// What games, their choices and their bests are called.

import { modes } from '#catalog';
import { remaining } from '#engine';
import { clock } from '../core/clock.js';
import { isRace } from './modes.js';
import { isUnderWay } from './run.js';
import { bestIn, rankOf } from './variants.js';

/** @import { Setup } from '#engine' */
/** @import { Text } from '../core/types.js' */
/** @import { Options } from '../types/engine.js' */
/** @import { Save } from './storage/rows.js' */
/** @import { Ending } from './types.js' */
/** @import { Outcome } from './variants.js' */

/**
 * The figure that a game is compared by.
 * @param {Outcome} outcome
 * @param {Text} t
 */
export const headline = (outcome, t) =>
  rankOf(outcome)?.figure === 'time' ? clock(outcome.time) : t.number(outcome.score);

/** @param {Pick<Ending, 'setup' | 'record'>} ending A race that wasn't finished has no time to boast of. */
export const fellShort = ({ setup, record }) => isRace(setup) && record.status !== 'won';

/** @type {(ending: Ending, t: Text) => { title: string, figure: string }} How a game ended, for every card that says so. */
export function outcomeWords(ending, t) {
  const { setup, record, game } = ending;
  const won = record.status === 'won';
  if (setup.options.goal) return { title: t(won ? 'puzzle.solved' : 'puzzle.unsolved'), figure: '' };
  if (setup.rank?.countsWins) return { title: t(won ? 'result.win' : 'result.loss'), figure: clock(record.time, 0) };
  return {
    title: t(won || !setup.rank ? 'result.done' : 'result.over'),
    figure: fellShort(ending) ? t('result.short', { n: remaining(game) ?? 0 }) : headline(record, t),
  };
}

/**
 * A variant's best, or how many of its games were won. Empty if none counts.
 * @param {{ best?: Outcome, counted: number } | undefined} standing
 * @param {Text} t
 */
export function standingLabel(standing, t) {
  const best = bestIn(standing);
  if (!standing || !best) return '';
  return rankOf(best)?.countsWins
    ? t('menu.wins', { n: standing.counted })
    : t('menu.best', { best: headline(best, t) });
}

/** @type {(save: Pick<Save, 'time' | 'run'>, t: Text) => string} How far an unfinished game has got. */
export const progressLabel = ({ time, run }, t) =>
  run && isUnderWay(run) ? `${t('figure.set')} ${run.score.join('–')}` : clock(time, 0);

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
