// Days as the player's own calendar has them. The engine knows only UTC.

const DAY_MS = 86_400_000;

/** @type {(time: number, days: number) => number} The player's own midnight, so many days after a time. */
export function midnightAfter(time, days) {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

/** @type {(due: number, now?: number) => number} Today is 0, and tomorrow is 1. */
export const daysUntil = (due, now = Date.now()) =>
  Math.max(Math.round((midnightAfter(due, 0) - midnightAfter(now, 0)) / DAY_MS), 0);
