// Games of one kind, played one after another: the count of tries, and the score of a set of matches.

import { setAfter } from '#engine';

/** @import { SetStanding, Status } from '#engine' */

/**
 * @typedef {object} Run How the run stood when a game began.
 * @property {number} tries
 * @property {number} firstTo Wins that take a set; 1 if there are no sets.
 * @property {number[]} score The player's wins in this set, and the opponent's.
 */

/** @type {(firstTo?: number) => Run} */
export const newRun = (firstTo = 1) => ({ tries: 1, firstTo, score: [0, 0] });

/** @type {(run: Run, status: Status) => SetStanding} How the set stands after a game that ended so. */
export const setAfterGame = (run, status) => setAfter(run, [status === 'won' ? 0 : 1]);

/**
 * @param {Run} run
 * @param {Status} [status] How its game ended. Leaving one unfinished starts the set again, so no loss is dodged.
 * @returns {Run}
 */
export function nextRun(run, status) {
  const set = status && setAfterGame(run, status);
  return { ...run, tries: run.tries + 1, score: set?.isUnderWay ? set.next : [0, 0] };
}

/** @param {Run} run Whether its set has a score that would be lost with its game. */
export const isUnderWay = (run) => setAfter(run, []).isUnderWay;
