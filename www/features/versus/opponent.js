// Asks the bot for each piece's keys, and presses them at their times.

import { journalFrom } from '#engine';
import { Bot } from '../../app/bot/client.js';

/** @import { AddOn, Ride } from '../../app/types.js' */
/** @import { Action, Game } from '../../types/engine.js' */

const MIN_LEAD_MS = 40;

export const needs = /** @type {const} */ ([]);

/**
 * @param {unknown} _
 * @param {Ride} ride
 * @returns {AddOn}
 */
export function addOn(_, ride) {
  const bot = new Bot();
  const side = /** @type {Game} */ (ride.game().opponent());
  /** @type {[time: number, action: Action][]} */
  let keys = [];
  /** When the present plan's piece locks; infinite while an answer is awaited. */
  let until = 0;
  /** How far ahead a plan must start for the answer to come in time. */
  let lead = 120;
  /** How much of the journal the bot has. */
  let told = 0;

  async function plan() {
    let asked = 0;
    const answer = await bot.ask('opponent', (isNew) => {
      if (isNew) told = 0;
      const bytes = journalFrom(side, told);
      told += bytes.length;
      asked = performance.now();
      return { bytes, startAt: Math.ceil(side.time + lead) };
    });
    lead = Math.max(MIN_LEAD_MS, lead * 0.7, Math.min((performance.now() - asked) * 1.3 + 10, 2000));
    // Keys that are late would land somewhere else, so the bot is asked again.
    const late = answer.keys.length > 0 && answer.keys[0][0] < side.time;
    keys = late ? [] : answer.keys;
    until = late ? 0 : answer.until;
  }

  return {
    ready: bot.ready,
    before(time) {
      while (keys.length && keys[0][0] <= time) {
        const [[at, action]] = keys.splice(0, 1);
        side.keyDown(action, at);
        side.keyUp(action, at);
        ride.changed();
      }
      if (time < until) return;
      until = Infinity;
      plan().catch(ride.fail);
    },
    // Its keys are pressed as frames advance the game, so it needs every one.
    frame: () => 0,
    close(fate) {
      bot.close();
      if (fate !== 'broken') side.free();
    },
  };
}
