// A lead on a best.

/** @param {number} ms Ahead if negative, as `−1.25`. */
export const margin = (ms) => `${ms > 0 ? '+' : '−'}${(Math.abs(ms) / 1000).toFixed(2)}`;
