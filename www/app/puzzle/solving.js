// Asks the coach about a puzzle that isn't being played.

import { Game } from '#engine';

/** @import { Answers, Bot, OnProgress } from '../bot/client.js' */
/** @import { Options } from '../../types/engine.js' */

/** @param {Options} options The replay of that game before any key. Throws as `new Game` does. */
export function startOf(options) {
  const game = new Game(options);
  const bytes = game.replay();
  game.free();
  return bytes;
}

/** @type {(bot: Pick<Bot, 'ask'>, options: Options, progress?: OnProgress) => Promise<Answers['puzzle']>} */
export function solveFromStart(bot, options, progress) {
  const bytes = startOf(options);
  return bot.ask('puzzle', () => ({ bytes }), progress);
}
