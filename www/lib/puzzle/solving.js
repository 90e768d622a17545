// Asks the coach about a puzzle that isn't being played.

import { Game } from '#engine';

/** @import { Options } from '#engine' */
/** @import { Answers, Bot, OnProgress } from '../bot/index.js' */
/** @import { PlannedTile } from './plan.js' */

/** @param {Options} options The replay of that game before any key. Throws as `new Game` does. */
export function startOf(options) {
  const game = new Game(options);
  const bytes = game.replay();
  game.free();
  return bytes;
}

/** @type {(bot: Pick<Bot, 'ask'>, options: Options, progress?: OnProgress) => Promise<Answers['puzzle']>} */
export const solveFromStart = (bot, options, progress) =>
  bot.ask({ kind: 'puzzle' }, { replay: startOf(options) }, progress);

/** @type {(answer: Answers['puzzle']) => PlannedTile[]} There are none unless the coach has found a solution. */
export const tilesIn = (answer) => (answer.outcome === 'solved' ? answer.tiles : []);

/** @param {Answers['puzzle']} answer The key of the string that says why it has no solution. */
export const whyUnsolved = (answer) =>
  answer.outcome === 'impossible' ? `flaw.${answer.flaw ?? 'other'}` : 'puzzle.noHint';
