// Which of the player's mistakes have come due.

import { readPuzzle, resolve, scheduleOf } from '#engine';

/** @import { Entry, Tables } from '../storage/index.js' */

/** @param {{ puzzle: string }} mistake An import may have brought one in damaged. */
function isPlayable({ puzzle }) {
  try {
    return Boolean(resolve(readPuzzle(puzzle).options));
  } catch {
    return false;
  }
}

/**
 * How many are due, and which comes first.
 * @type {(tables: Tables, now: number) => { due: number, first?: Entry<'mistakes'> & { id: string } }}
 */
export function mistakesAt(tables, now) {
  const mistakes = Object.entries(tables.table('mistakes'))
    .map(([id, entry]) => ({ ...entry, id }))
    .filter(isPlayable);
  const { due, first } = scheduleOf(mistakes, now);
  return { due, first: first === undefined ? undefined : mistakes[first] };
}
