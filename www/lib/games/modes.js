// How games are offered and shown. What the modes are is the engine's to say.

import { modes } from '#catalog';
import { matchRulesIn } from './match-rules.js';

/** @import { Game, Mode, ModeChoice, Options } from '#engine' */
/** @import { Figure } from '../../core/paint/hud.js' */
/** @import { Brief, Briefs, GameSetup } from '../contract/index.js' */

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
  const options = { mode, ...Object.fromEntries(chosen) };
  const rules = options.opponent ? matchRulesIn(remembered) : {};
  return Object.keys(rules).length ? { ...options, rules } : options;
}

/** @param {Options} options */
export const isPosition = ({ board, queue, goal }) => Boolean(board || queue || goal);

/** @param {Game} game It has just been made. Whether its first piece fits above its board. */
export const leavesRoom = (game) => !game.events().some(({ type }) => type === 'wipe' || type === 'end');

/** @type {(options: Options) => Mode} The mode of a game that names none. */
export const modeFor = (options) => (options.goal ? 'puzzle' : isPosition(options) ? 'zen' : 'marathon');

/** One beat of a countdown. */
export const BEAT_MS = 500;

/** @param {GameSetup} setup Whether the clock decides it, or the first piece gives no time to get ready. */
export const hasCountdown = ({ rank, isTimed, rules }) =>
  rank?.figure === 'time' || isTimed || rules.gravity === 'instant';

/**
 * @param {GameSetup} setup
 * @returns {Figure[]} What the mode shows in play, the most important first.
 */
export function figuresOf(setup) {
  const { rules, rank } = setup;
  /** @type {Figure[]} */
  const level = rules.levels && rank ? ['level'] : [];
  if (setup.options.goal) return ['tries'];
  if (rules.classic) return ['score', ...level];
  if (setup.isRace) return ['time', 'left', 'pps'];
  if (setup.isEndlessDig) return ['score', 'dug', ...level, 'time', 'pps'];
  if (rank?.countsWins) return ['time', 'apm', 'app', 'pps'];
  if (rank?.figure === 'time') return ['time', 'lines', 'pps'];
  return setup.isTimed ? ['score', 'timeLeft', ...level, 'pps'] : ['score', ...level, 'lines', 'time', 'pps'];
}

/** @type {(options: Options) => Options} The options without the handling, so that the player's own is used. */
export const withoutHandling = ({ handling, ...options }) => options;

/**
 * The brief that a feature gave a game. Throws if the game is another feature's.
 * @template {keyof Briefs} Back
 * @param {Pick<GameSetup, 'brief'>} game
 * @param {Back} back
 * @returns {Extract<Brief, { back: Back }>}
 */
export function briefOf({ brief }, back) {
  if (brief?.back !== back) throw new TypeError(`the game has no brief from ${back}`);
  return /** @type {Extract<Brief, { back: Back }>} */ (brief);
}

/** @param {{ brief?: Brief }} origin Whether such a game is saved while it is unfinished. */
export const isSaved = ({ brief }) => !brief || Boolean(brief.isSaved);
