// The standard games that have boards.

import { modes } from '#catalog';
import { dailySeed, resolve } from '#engine';
import { optionsOf } from '../games/index.js';
import { boardOf } from '../server-items/index.js';
import { keysOf } from '../values/index.js';

/** @import { Options } from '#engine' */

/**
 * Each mode in each of its lengths.
 * @param {Record<string, unknown>} [remembered] Settings, for the start level.
 * @returns {{ board: string, options: Options }[]}
 */
export const boardChoices = (remembered) =>
  keysOf(modes)
    .filter((mode) => !modes[mode].needsGoal)
    .flatMap((mode) => {
      const usual = optionsOf(mode, remembered);
      const lengths = modes[mode].choices.find(({ option }) => option === 'lines')?.values;
      return lengths?.map((lines) => ({ ...usual, lines })) ?? usual;
    })
    .flatMap((options) => {
      const board = boardOf(resolve({ ...options, seed: dailySeed(Date.now()) }));
      return board ? { board, options } : [];
    });

/** @param {Record<string, unknown>} remembered */
export const standardBoards = (remembered) => boardChoices(remembered).map(({ board }) => board);
