// What games, their choices and their bests are called.

import { modes } from '#catalog';
import { remaining } from '#engine';
import { clock } from '../../core/clock.js';
import { isUnderWay } from './run.js';
import { bestIn, rankOf } from './variants.js';

/** @import { Options } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Ending, GameSetup } from '../contract/index.js' */
/** @import { GameRecord, Save } from '../storage/index.js' */

/**
 * The figure that a game is compared by.
 * @param {GameRecord} outcome
 * @param {Translate} t
 */
export const headline = (outcome, t) =>
  rankOf(outcome)?.figure === 'time' ? clock(outcome.time) : t.number(outcome.score);

/** @param {Pick<Ending, 'setup' | 'record'>} ending A race that wasn't finished has no time to boast of. */
export const fellShort = ({ setup, record }) => setup.isRace && record.status !== 'won';

/**
 * How a game ended, for every card that says so.
 * @type {(ending: Ending, t: Translate) => { title: string, figure: string }}
 */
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
 * @param {{ best?: GameRecord, counted: number } | undefined} standing
 * @param {Translate} t
 */
export function standingLabel(standing, t) {
  const best = bestIn(standing);
  if (!standing || !best) return '';
  return rankOf(best)?.countsWins
    ? t('menu.wins', { n: standing.counted })
    : t('menu.best', { best: headline(best, t) });
}

/** @type {(save: Pick<Save, 'time' | 'run'>, t: Translate) => string} How far an unfinished game has got. */
export const progressLabel = ({ time, run }, t) =>
  run && isUnderWay(run) ? `${t('figure.set')} ${run.score.join('–')}` : clock(time, 0);

/**
 * @param {string} option
 * @param {string | number} value
 * @param {Translate} t
 */
export function optionLabel(option, value, t) {
  if (value === 'endless') return t('option.endless');
  return option === 'opponent' ? t(`opponent.${value}`) : t(`option.${option}`, { n: value });
}

/** @type {(options: Options, t: Translate) => string[]} */
export const choiceLabels = (options, t) =>
  modes[options.mode ?? 'marathon'].choices.flatMap(({ option }) =>
    options[option] ? optionLabel(option, options[option], t) : [],
  );

/**
 * A game's mode and choices, as `Sprint · 40 lines`.
 * @param {Options} options Resolved.
 * @param {Translate} t
 */
export const modeLabel = (options, t) => [t(`mode.${options.mode}`), ...choiceLabels(options, t)].join(' · ');

/**
 * @param {{ setup: GameSetup, name?: string }} game
 * @param {Translate} t
 */
export function titleOf({ setup, name }, t) {
  const mode = t(`mode.${setup.options.mode}`);
  return name || (setup.custom && !setup.options.goal ? `${mode} · ${t('customRules')}` : mode);
}

/** @param {number} ms A lead on a best, as `−1.25` if it is negative. */
export const margin = (ms) => `${ms > 0 ? '+' : '−'}${(Math.abs(ms) / 1000).toFixed(2)}`;

/**
 * @param {(string | false | undefined)[]} parts The parts that aren't empty are put on one line, with dots between
 *   them.
 */
export const listed = (...parts) => parts.filter(Boolean).join(' · ');

/** @type {(time: number, t: Translate) => string} */
export const dayLabel = (time, t) => new Date(time).toLocaleDateString(t.language, { month: 'long', day: 'numeric' });
