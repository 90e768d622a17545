// Which of the player's mistakes have come due.

import { readPuzzle, scheduleOf } from '#engine';

/** @import { Entry, Tables } from '../storage/index.js' */

/** @type {Map<string, boolean>} The front page asks often, and a player may have thousands of mistakes. */
const checked = new Map();

/** @param {string} puzzle An import may have brought one in damaged. */
function isPlayable(puzzle) {
  if (checked.has(puzzle)) return checked.get(puzzle);
  try {
    readPuzzle(puzzle);
    checked.set(puzzle, true);
  } catch {
    checked.set(puzzle, false);
  }
  return checked.get(puzzle);
}

/**
 * How many mistakes are due, and which comes first. A puzzle is checked only once it is due, when it could be dealt.
 * @type {(tables: Tables, now: number) => { due: number, first?: Entry<'mistakes'> & { id: string } }}
 */
export function mistakesAt(tables, now) {
  const mistakes = Object.entries(tables.table('mistakes'))
    .map(([id, entry]) => ({ ...entry, id }))
    .filter(({ due, puzzle }) => typeof due === 'number' && (due > now || isPlayable(puzzle)));
  const times = mistakes.map(({ due }) => ({ due }));
  const { due, first } = scheduleOf(times, now);
  return { due, first: first === undefined ? undefined : mistakes[first] };
}
