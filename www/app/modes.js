// How games are offered, named and compared. What the modes are, and which games compete, is the engine's to say.

import { modes } from '#catalog';
import { resolve } from '#engine';
import { clock } from '../core/clock.js';

/** @import { Choice as ModeChoice } from '#catalog' */
/** @import { Setup } from '#engine' */
/** @import { Figure } from '../core/paint/hud.js' */
/** @import { Text } from '../core/types.js' */
/** @import { Mode, Options } from '../types/engine.js' */
/** @typedef {{ variant: string, ranked: boolean, status: string, score: number, time: number }} Outcome */

/** Today in UTC, as 20261225. */
export const dailySeed = () => Number(new Date().toISOString().slice(0, 10).replaceAll('-', ''));

/**
 * The setting that remembers one of a mode's choices.
 * @param {string} mode
 * @param {ModeChoice} choice
 */
export const settingOf = (mode, { option }) => (option === 'lines' ? `${mode}Lines` : option);

/**
 * @param {Mode} mode
 * @param {Record<string, unknown>} [remembered] Settings; each choice is the usual one without them.
 * @returns {Options}
 */
export function optionsOf(mode, remembered = {}) {
  const chosen = modes[mode].choices.map((choice) => [
    choice.option,
    remembered[settingOf(mode, choice)] ?? choice.usual,
  ]);
  return { mode, ...Object.fromEntries(chosen) };
}

/** @param {string} text An option's or a rule's value, as links and variants write it. */
export const valueIn = (text) => (/^\d+$/.test(text) ? Number(text) : text === 'true' || (text !== 'false' && text));

/**
 * @param {string} variant The mode, its day or its choices, then its overrides, as `sprint:40:width=4`.
 * @returns {Options}
 */
function optionsOfVariant(variant) {
  const [mode, ...parts] = variant.split(':');
  const { dated, choices } = modes[/** @type {Mode} */ (mode)];
  const names = dated ? ['seed'] : choices.map(({ option }) => option);
  // Versus between people has no opponent's number.
  const chosen = parts.filter((part) => !part.includes('=')).map((part, index) => [names[index], valueIn(part)]);
  const rules = parts
    .slice(chosen.length)
    .map((part) => part.split('='))
    .map(([rule, text]) => [rule, valueIn(text)]);
  return { mode, ...Object.fromEntries(chosen), rules: Object.fromEntries(rules) };
}

/** @type {Map<string, Setup | undefined>} */
const variants = new Map();

/** @param {string} variant Nothing for one that this release doesn't know. */
export function setupOfVariant(variant) {
  try {
    const isNew = !variants.has(variant) && Object.hasOwn(modes, variant.split(':')[0]);
    if (isNew) variants.set(variant, resolve(optionsOfVariant(variant)));
  } catch (error) {
    // Taken for unknown, a variant would lose its best.
    if (Object(error).code !== 'invalid') throw error;
    variants.set(variant, undefined);
  }
  return variants.get(variant);
}

/** @param {{ variant: string }} outcome */
export const rankOf = ({ variant }) => setupOfVariant(variant)?.rank;

/** @param {Outcome} outcome Whether it competes with the others of its variant. */
export function counts(outcome) {
  const rank = rankOf(outcome);
  return Boolean(rank) && outcome.ranked && (!rank?.needsWin || outcome.status === 'won');
}

/**
 * The best of some games of one variant; of equals, the first.
 * @template {Outcome} T
 * @param {T[]} outcomes
 * @returns {T | undefined}
 */
export function bestOf(outcomes) {
  const counted = outcomes.filter(counts);
  const rank = counted.length ? rankOf(counted[0]) : undefined;
  return rank && counted.sort((a, b) => (a[rank.figure] - b[rank.figure]) * (rank.lowest ? 1 : -1))[0];
}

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

/** @param {Options} options */
export const isPosition = ({ board, queue, goal }) => Boolean(board || queue || goal);

/** @type {(options: Options) => Mode} The mode of a game that names none. */
export const modeFor = (options) => (options.goal ? 'puzzle' : isPosition(options) ? 'zen' : 'marathon');

/** @param {Setup} setup Whether it is a race to its goal. */
export const isRace = ({ rank }) => Boolean(rank?.lowest && !rank.countsWins);

/** One beat of a countdown. */
export const BEAT_MS = 500;

/** @param {Setup} setup The clock decides it, or the first piece gives no time to get ready. */
export const hasCountdown = ({ rank, rules }) =>
  rank?.figure === 'time' || rules.goal.startsWith('time:') || rules.gravity === 'instant';

/**
 * @param {Setup} setup
 * @returns {Figure[]} What the mode shows in play, the most important first.
 */
export function figuresOf(setup) {
  const { rules, rank } = setup;
  /** @type {Figure[]} */
  const level = rules.levels && rank ? ['level'] : [];
  if (setup.options.goal) return ['tries'];
  if (rules.classic) return ['score', ...level];
  if (isRace(setup)) return ['time', 'left', 'pps'];
  if (rank?.figure === 'time') return ['time', rank.countsWins ? 'apm' : 'lines', 'pps'];
  return rules.goal.startsWith('time:')
    ? ['score', 'timeLeft', ...level, 'pps']
    : ['score', ...level, 'lines', 'time', 'pps'];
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
