// Seats the bot on the other side of a match.

import { Bot } from '../../app/bot/client.js';
import { typist } from '../../app/bot/typist.js';

/** @import { AddOn, Ride } from '../../app/types.js' */
/** @import { Game } from '../../types/engine.js' */

export const needs = /** @type {const} */ ([]);

/**
 * @param {unknown} _
 * @param {Ride} ride
 * @returns {AddOn}
 */
export function addOn(_, ride) {
  const bot = new Bot();
  const side = /** @type {Game} */ (ride.game().opponent());
  const pressUntil = typist(side, (question) => bot.ask('opponent', question), ride.fail);
  return {
    ready: bot.ready,
    before: (time) => pressUntil(time) && ride.changed(),
    // Its keys are pressed as frames advance the game, so it needs every one.
    frame: () => 0,
    close(fate) {
      bot.close();
      if (fate !== 'broken') side.free();
    },
  };
}
