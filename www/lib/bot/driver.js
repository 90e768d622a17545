// Asks the bot for each piece's keys, and presses them at their times.

import { journalFrom } from '#engine';

/** @import { Game } from '#engine' */
/** @import { Plan } from '#bot' */
/** @import { PlanOrder } from './jobs.js' */

/** @typedef {(isNew: boolean) => PlanOrder} PlanOrderer With `isNew`, the bot has been told nothing of the match. */

/**
 * @typedef {object} Driver
 * @property {(time: number) => boolean} pressUntil Call this before the game advances to `time`. It says whether it
 *   pressed a key.
 * @property {() => number} nextDue The game's time at which to call that next.
 */

const MIN_LEAD_MS = 40;

/**
 * @param {Game} side
 * @param {(order: PlanOrderer) => Promise<Plan>} ask
 * @param {(error: unknown) => void} fail
 * @returns {Driver}
 */
export function driveBot(side, ask, fail) {
  /** @type {Plan['keys']} */
  let keys = [];
  /** When the present plan's piece locks; infinite while an answer is awaited. */
  let until = 0;
  /** How far ahead a plan must start for the answer to come in time. */
  let lead = 120;
  /** How much of the journal the bot has. */
  let told = 0;

  async function plan() {
    let asked = 0;
    const answer = await ask((isNew) => {
      if (isNew) told = 0;
      const news = journalFrom(side, told);
      told += news.length;
      asked = performance.now();
      return { news, startAt: Math.ceil(side.time + lead) };
    });
    lead = Math.max(MIN_LEAD_MS, lead * 0.7, Math.min((performance.now() - asked) * 1.3 + 10, 2000));
    // Keys that are late would land somewhere else, so the bot is asked again.
    const late = answer.keys.length > 0 && answer.keys[0][0] < side.time;
    keys = late ? [] : answer.keys;
    until = late ? 0 : answer.until;
  }

  /** @type {Driver['pressUntil']} */
  function pressUntil(time) {
    const due = keys.filter(([at]) => at <= time);
    keys = keys.slice(due.length);
    for (const [at, action] of due) {
      side.keyDown(action, at);
      side.keyUp(action, at);
    }
    if (time >= until) {
      until = Infinity;
      plan().catch(fail);
    }
    return due.length > 0;
  }

  // An answer can come at any moment, and the game's clock has to be up to date to tell whether it is late.
  return { pressUntil, nextDue: () => (until === Infinity ? 0 : (keys[0]?.[0] ?? until)) };
}
