// A replay as someone to race.

import { ghostName, resolve } from '#engine';
import { fault } from '../../lib/faults/index.js';
import { outcomeOf } from '../../lib/round/index.js';
import { gameOf } from '../../lib/storage/index.js';

/** @import { Options } from '#engine' */
/** @import { Task } from '../../lib/contract/index.js' */
/** @import { Outcome } from '../../lib/round/index.js' */

/**
 * @typedef {object} Ghost
 * @property {Uint8Array} replay
 * @property {string} name Empty if the sender gave none.
 * @property {boolean} isOwn
 * @property {Options} options The same game, to be played with the player's own handling and rotation.
 * @property {Outcome} outcome
 */

/**
 * A ghost's figures come from playing its replay.
 * @type {(replay: Uint8Array, known: { isOwn: boolean, name?: string }, task: Task) => Promise<Ghost>}
 */
export async function ghostOf(replay, { isOwn, name = '' }, task) {
  const game = await gameOf({ replay }, task);
  try {
    const { handling, rotation, ...options } = game.options;
    if (!resolve(options).canRace) throw fault('noRace', "that game can't be raced");
    return { replay, name: ghostName(replay) ?? name, isOwn, options, outcome: outcomeOf(game) };
  } finally {
    game.free();
  }
}
