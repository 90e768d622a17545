// Deals queues that a drill can be done with. It has no DOM.

import { fault } from '../../app/fault.js';
import { startOf } from '../../app/puzzle/solving.js';
import { wellFor } from '../../app/puzzle/well.js';
import { mirrored } from '../../app/ui/board.js';
import { OPENERS, SETUPS } from './shapes.js';

/** @import { Bot } from '../../app/bot/client.js' */
/** @import { Tile } from '../../app/puzzle/plan.js' */
/** @import { Chance } from '../../types/coach.js' */
/** @import { Options, Rotation } from '../../types/engine.js' */
/** @typedef {Pick<Bot, 'ask'>} Solver */

/** Every drill suits one queue in ten or more, so this many never all fail. */
const DEALS = 400;
const PIECES_AFTER_BAG = 4;

/** @param {() => number} random */
function bag(random) {
  const left = [...'IOTSZLJ'];
  return Array.from('IOTSZLJ', () => left.splice(Math.floor(random() * left.length), 1)).join('');
}

const noDeal = () => fault('bot', 'no queue was found that suits the drill');

/**
 * Deals again until a bag can build it, one way round or the other.
 * @param {Solver} bot
 * @param {string} name
 * @param {Rotation} rotation
 * @returns {Promise<{ options: Options, tiles: Tile[], isMirrored: boolean }>}
 */
export async function dealOpener(bot, name, rotation, random = Math.random) {
  const { goal, more, pictures } = OPENERS[name];
  for (let deal = 0; deal < DEALS; deal++) {
    // A third bag is wanted only for its T.
    const queue = `${bag(random)}${bag(random)}T`.slice(0, 7 + more);
    /** @type {Options} */
    const options = { mode: 'puzzle', goal, queue, rotation, rules: wellFor(0) };
    const bytes = startOf(options);
    for (const board of [...pictures, ...pictures.map(mirrored)]) {
      const tiles = await bot.ask('opener', () => ({ bytes, board }));
      if (tiles.length) return { options, tiles, isMirrored: !pictures.includes(board) };
    }
  }
  throw noDeal();
}

/** @type {(bot: Solver, board: string, queues: string) => Promise<Chance>} */
const chanceOf = (bot, board, queues) => bot.ask('chance', () => ({ bytes: new Uint8Array(), board, queues }));

/** @type {(bot: Solver, name: string) => Promise<Chance>} Over every order of the next bag. */
export const setupChance = (bot, name) =>
  chanceOf(bot, SETUPS[name].board, `${SETUPS[name].hold ?? ''},*p${PIECES_AFTER_BAG}`);

/** @type {(bot: Solver, name: string, random?: () => number) => Promise<Options>} */
export async function dealAllClear(bot, name, random = Math.random) {
  const { board, hold } = SETUPS[name];
  for (let deal = 0; deal < DEALS; deal++) {
    const queue = bag(random).slice(0, PIECES_AFTER_BAG);
    // The chance is for these kicks.
    if ((await chanceOf(bot, board, (hold ?? '') + queue)).solved)
      return { mode: 'puzzle', goal: 'allClear', board, hold, queue, rotation: 'srs', rules: wellFor(0) };
  }
  throw noDeal();
}
