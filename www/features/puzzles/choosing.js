// Which puzzle comes next, and what the player's results add up to. It has no DOM and no storage.

/** @import { Entry } from '../../app/storage/tables.js' */
/** @typedef {Record<string, Entry>} Table */
/** @typedef {{ id: number, rating: number, theme: string, text: string }} Listed Its id is its line, from 1. */

export const DAY_MS = 86_400_000;
const FIRST_RATING = 600;
const LEAST_RATING = 300;
/** The next puzzle is one of this many that are nearest to the player's rating. */
const NEAREST = 12;
const DAILY_RATINGS = { from: 900, to: 1400 };
/** Fixed, so that adding puzzles doesn't change any day's. */
const DAILY_LINES = 1150;
/** A prime that is larger than any list, so that every puzzle has its day before one has two. */
const DAILY_STRIDE = 7919;
/** The days until a mistake comes back, by how many times in a row it has been solved. After the last it is learnt. */
const INTERVALS = [1, 3, 7, 21, 60];

/** @type {(collection: string) => Listed[]} */
export const readCollection = (collection) =>
  [...collection.matchAll(/^(\d+) ((\w+).*)$/gm)].map(([, rating, text, theme], index) => ({
    id: index + 1,
    rating: Number(rating),
    theme,
    text,
  }));

/**
 * Elo's system, over each puzzle's first try in the order played, so that two devices' tries add up.
 * @param {Entry[]} tries `{ rating, solved }`
 */
export function ratingOf(tries) {
  const inOrder = tries.filter(({ rating }) => Number.isFinite(rating)).sort((a, b) => a.at - b.at);
  const step = (/** @type {number} */ own, /** @type {Entry} */ { rating, solved }, /** @type {number} */ index) => {
    const expected = 1 / (1 + 10 ** ((rating - own) / 400));
    // The first results move it most, to find the player's level soon.
    return Math.max(own + Math.max(160 - 8 * index, 32) * (Number(solved === true) - expected), LEAST_RATING);
  };
  return Math.round(inOrder.reduce(step, FIRST_RATING));
}

/**
 * @param {Listed[]} puzzles
 * @param {Table} tried One that has been tried comes again only when there is no other.
 * @param {string} [theme]
 */
export function nextPuzzle(puzzles, tried, theme, random = Math.random) {
  const rating = ratingOf(Object.values(tried));
  const themed = puzzles.filter((puzzle) => !theme || puzzle.theme === theme);
  const fresh = themed.filter(({ id }) => !tried[id]);
  const byDistance = fresh.sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating));
  const choices = fresh.length ? byDistance.slice(0, NEAREST) : themed;
  return choices[Math.floor(random() * choices.length)];
}

/** @param {number} [time] Its day in UTC, as 2026-12-25. */
export const dayOf = (time = Date.now()) => new Date(time).toISOString().slice(0, 10);

/** @type {(puzzles: Listed[], day: string) => Listed} */
export function dailyPuzzle(puzzles, day) {
  const fitting = puzzles
    .slice(0, DAILY_LINES)
    .filter(({ rating }) => rating >= DAILY_RATINGS.from && rating <= DAILY_RATINGS.to);
  return fitting[((Date.parse(day) / DAY_MS) * DAILY_STRIDE) % fitting.length];
}

/** @type {(solved: Table, day: string) => number} Days in a row up to that one. It isn't broken until the day is over. */
export function streakOf(solved, day) {
  const last = Date.parse(day) - (solved[day] ? 0 : DAY_MS);
  let days = 0;
  while (solved[dayOf(last - days * DAY_MS)]) days++;
  return days;
}

/** @type {(mistakes: Table, now?: number) => string[]} Those that are due, the longest overdue first. */
export const dueMistakes = (mistakes, now = Date.now()) =>
  Object.keys(mistakes)
    .filter((id) => typeof mistakes[id].due === 'number' && mistakes[id].due <= now)
    .sort((a, b) => mistakes[a].due - mistakes[b].due);

/** @type {(time: number, days: number) => number} The player's own midnight, so many days after a time. */
function midnightAfter(time, days) {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

/** @type {(due: number, now?: number) => number} By the player's calendar: 0 is today, and 1 tomorrow. */
export const daysUntil = (due, now = Date.now()) =>
  Math.max(Math.round((midnightAfter(due, 0) - midnightAfter(now, 0)) / DAY_MS), 0);

/**
 * @param {unknown} before How many times in a row the mistake had been solved.
 * @param {boolean} solved At the first try, with no hint.
 * @param {number} now
 * @returns {{ run: number, due?: number }} With no `due`, it is learnt.
 */
export function rescheduled(before, solved, now) {
  const run = solved ? (Number(before) || 0) + 1 : 0;
  return { run, due: INTERVALS[run] && midnightAfter(now, INTERVALS[run]) };
}
