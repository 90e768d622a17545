// The position that a player goes on from, in a replay.

import { Game, practice } from '#engine';
import { leavesRoom, withoutHandling } from './modes.js';

/** @import { Options, Playback } from '#engine' */

/** @param {Options} options Throws if the engine refuses them. */
export function isTooHigh(options) {
  const game = new Game(options);
  const hasRoom = leavesRoom(game);
  game.free();
  return !hasRoom;
}

/**
 * The position at a time, or else the last one before it that has room for its piece. A lost game has none at its end, and
 * other programs let a piece in where we don't.
 * @param {{ playback: Playback, game: Game }} replay `game` follows the playback, which is left at that position.
 * @param {number} time
 * @returns {Options}
 */
export function positionToPlayOn({ playback, game }, time) {
  const beforeLocks = [...playback.locks()].filter((lock) => lock <= time).map((lock) => Math.max(lock - 1, 0));
  for (const at of [time, ...beforeLocks.reverse()]) {
    playback.seek(at);
    if (game.status !== 'over' && !isTooHigh(practice(game))) break;
  }
  return withoutHandling(practice(game));
}
