// Seats the bot on the other side of a match.

import { Bot, driveBot } from '../../lib/bot/index.js';

/** @import { AddOn, GameHandle, Services } from '../../lib/contract/index.js' */

/** @type {(services: Services, handle: GameHandle) => AddOn} */
export function addOn(_, handle) {
  const side = handle.game().opponent();
  if (!side) return {};
  const bot = Bot.until(handle.signal);
  const { pressUntil, nextDue } = driveBot(side, (order) => bot.plan(order), handle.fail);
  return {
    ready: bot.ready,
    before: (time) => pressUntil(time) && handle.changed(),
    frame: nextDue,
    close: (reason) => reason === 'broken' || side.free(),
  };
}
