// The well that a puzzle is played in.

/** @param {number} height Of the stack. A low well has larger cells, and a shorter way down for a finger. */
export const wellFor = (height) => ({ rows: Math.min(Math.max(height + 4, 14), 20) });

/** @type {(rules: { rows: number }) => number} Its lowest row in the cell buffer, under three rows of sky. */
export const floorOf = ({ rows }) => rows + 2;
