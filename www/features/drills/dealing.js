// Deals queues that a drill can be done with. It has no DOM.

import { pieces } from '#catalog';
import { dealPieces } from '#engine';
import { mirrored, wellFor } from '../../lib/board/index.js';
import { fault } from '../../lib/faults/index.js';
import { startOf } from '../../lib/puzzle/index.js';
import { OPENERS, SETUPS } from './shapes.js';

/** @import { Chance } from '#bot' */
/** @import { Options, Rotation } from '#engine' */
/** @import { Bot } from '../../lib/bot/index.js' */
/** @import { PlannedTile } from '../../lib/puzzle/index.js' */

/** @typedef {Pick<Bot, 'ask'>} Solver */

/** Every drill suits one queue in ten or more, so this many never all fail. */
const DEALS = 400;
const PIECES_AFTER_BAG = 4;

/** @type {(count: number, random: () => number) => string} */
const deal = (count, random) => dealPieces(Math.floor(random() * 2 ** 32), count);

const noDeal = () => fault('bot', 'no queue was found that suits the drill');

/**
 * Deals again until a bag can build the opener, one way round or the other.
 * @param {Solver} bot
 * @param {string} name
 * @param {Rotation} rotation
 * @returns {Promise<{ options: Options, tiles: PlannedTile[], isMirrored: boolean }>}
 */
export async function dealOpener(bot, name, rotation, random = Math.random) {
  const { goal, more, pictures } = OPENERS[name];
  for (let tries = 0; tries < DEALS; tries++) {
    // A third bag is wanted only for its T.
    const queue = `${deal(2 * pieces.length, random)}T`.slice(0, pieces.length + more);
    /** @type {Options} */
    const options = { mode: 'puzzle', goal, queue, rotation, rules: wellFor(0) };
    const replay = startOf(options);
    for (const picture of [...pictures, ...pictures.map(mirrored)]) {
      const tiles = await bot.ask({ kind: 'opener', picture }, { replay });
      if (tiles.length) return { options, tiles, isMirrored: !pictures.includes(picture) };
    }
  }
  throw noDeal();
}

/** @type {(bot: Solver, board: string, queues: string) => Promise<Chance>} */
const chanceOf = (bot, board, queues) => bot.ask({ kind: 'chance', board, queues }, {});

/** @type {(bot: Solver, name: string) => Promise<Chance>} The chance over every order of the next bag. */
export const setupChance = (bot, name) =>
  chanceOf(bot, SETUPS[name].board, `${SETUPS[name].hold ?? ''},*p${PIECES_AFTER_BAG}`);

/** @type {(bot: Solver, name: string, random?: () => number) => Promise<Options>} */
export async function dealAllClear(bot, name, random = Math.random) {
  const { board, hold } = SETUPS[name];
  for (let tries = 0; tries < DEALS; tries++) {
    const queue = deal(PIECES_AFTER_BAG, random);
    // The chance is worked out for the kicks of plain SRS.
    if ((await chanceOf(bot, board, (hold ?? '') + queue)).solved)
      return { mode: 'puzzle', goal: 'allClear', board, hold, queue, rotation: 'srs', rules: wellFor(0) };
  }
  throw noDeal();
}
