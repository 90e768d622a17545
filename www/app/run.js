// Games of one kind, played one after another: the count of tries, and the score of a set of matches.

/**
 * @typedef {object} Run As it stood when a game began.
 * @property {number} tries
 * @property {number} firstTo Wins that take a set; 1 if there are no sets.
 * @property {number[]} score The player's wins in this set, and the opponent's.
 */

/** @type {(firstTo?: number) => Run} */
export const newRun = (firstTo = 1) => ({ tries: 1, firstTo, score: [0, 0] });

/** @type {(run: Run, won: boolean) => number[]} */
export const scoreAfter = ({ score: [ours, theirs] }, won) => (won ? [ours + 1, theirs] : [ours, theirs + 1]);

/**
 * @param {Run} run
 * @param {string} [status] How its game ended. Leaving one unfinished starts the set again, so no loss is dodged.
 * @returns {Run}
 */
export function nextRun(run, status) {
  const score = scoreAfter(run, status === 'won');
  return { ...run, tries: run.tries + 1, score: status && Math.max(...score) < run.firstTo ? score : [0, 0] };
}

/** The lengths that a set can have; 1 is no set. */
export const FIRST_TO = [1, 2, 3, 5, 7];

/** @type {(run: Run) => boolean} Whether a set has a score that would be lost with its game. */
export const isUnderWay = ({ score }) => score.some(Boolean);
