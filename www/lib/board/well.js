// The well that a puzzle is played in.

import { puzzleRows } from '#catalog';

/** @param {number} height The stack's height. A low well has larger cells, and a shorter way down for a finger. */
export const wellFor = (height) => ({ rows: puzzleRows[Math.min(height, puzzleRows.length - 1)] });
