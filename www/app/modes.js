// How games are offered and shown. What the modes are is the engine's to say.

import { modes } from '#catalog';

/** @import { Choice as ModeChoice } from '#catalog' */
/** @import { Setup } from '#engine' */
/** @import { Figure } from '../core/paint/hud.js' */
/** @import { Game, Mode, Options } from '../types/engine.js' */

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

/** @param {Options} options */
export const isPosition = ({ board, queue, goal }) => Boolean(board || queue || goal);

/** @param {Game} game It has just been made. Whether its first piece fits above its board. */
export const leavesRoom = (game) => !game.events().some(({ type }) => type === 'wipe' || type === 'end');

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
