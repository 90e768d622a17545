// A replay as someone to race.

import { ghostName, resolve } from '#engine';
import { fault } from '../../app/fault.js';
import { canRace } from '../../app/round/ghosts.js';
import { outcomeOf } from '../../app/round/outcome.js';
import { gameOf } from '../../app/storage/journals.js';

/** @import { Task } from '../../app/types.js' */
/** @import { Options } from '../../types/engine.js' */
/** @import { Outcome } from '../../app/round/outcome.js' */

/**
 * @typedef {object} Ghost It is plain data, so that a game's brief can hold it.
 * @property {Uint8Array} replay
 * @property {string} name Empty if the sender gave none.
 * @property {boolean} isOwn
 * @property {Options} options The same game, to be played with the player's own handling and rotation.
 * @property {Outcome} outcome
 */

/** @type {(replay: Uint8Array, isOwn: boolean, task: Task) => Promise<Ghost>} Its figures come from playing it. */
export async function ghostOf(replay, isOwn, task) {
  const game = await gameOf({ replay }, task);
  try {
    const { handling, rotation, ...options } = game.options;
    if (!canRace(resolve(options))) throw fault('noRace', "that game can't be raced");
    return { replay, name: ghostName(replay) ?? '', isOwn, options, outcome: outcomeOf(game) };
  } finally {
    game.free();
  }
}
