// What a try at a puzzle does to the player's progress.

import { triesAfter } from '#engine';
import { dayOf, ratingOf, rescheduled, streakOf } from './choosing.js';

/** @import { Step } from '#engine' */
/** @import { Tables } from '../../app/storage/tables.js' */

/**
 * @typedef {object} Brief
 * @property {'puzzles'} back
 * @property {'rated' | 'today' | 'mistake'} kind
 * @property {string} id Its number, its day, or its name among the mistakes.
 * @property {string} text The puzzle.
 * @property {number} since When it was set. A result from after that is of an earlier try at it.
 * @property {number} [rating]
 * @property {string} [theme] The one that the player chose.
 */

/** A line to paste has a square for each try, up to this many. */
const MOST_SQUARES = 6;

/** @type {Record<Brief['kind'], (tables: Tables, brief: Brief, step: Step, now: number) => unknown>} */
const NOTES = {
  rated: (tables, { id, rating }, step, now) =>
    tables.change(['puzzles'], (puzzles) => {
      const first = puzzles.get(id);
      // An entry of release 2's has no tries, and is settled.
      if (first && !first.tries) return;
      const { tries, isClean } = triesAfter(first?.tries, step);
      puzzles.set(id, { rating, solved: isClean, tries, at: first?.at ?? now });
    }),

  today: (tables, { id: day }, step, at) =>
    tables.change(['daily', 'trying'], (daily, trying) => {
      if (daily.has(day)) return;
      const before = trying.get('daily');
      const { misses, helped, solved } = triesAfter(before?.day === day && before, step).tries;
      if (solved) daily.set(day, { misses, helped, at });
      else trying.set('daily', { day, misses, helped, at });
    }),

  mistake: (tables, { id }, step, at) =>
    tables.change(['mistakes'], (mistakes) => {
      const stored = mistakes.get(id);
      // The tries are counted afresh each time that it comes due.
      const isDue = step !== 'solved' && stored?.due <= at;
      const mistake = stored && isDue ? { ...stored, tries: undefined, runBefore: stored.run } : stored;
      if (!mistake || mistake.tries?.solved) return;
      const { tries, isClean } = triesAfter(mistake.tries, step);
      mistakes.set(id, { ...mistake, ...rescheduled(mistake.runBefore, isClean, at), tries, at });
    }),
};

/** @type {(tables: Tables, brief: Brief, step: Step) => void} */
export const note = (tables, brief, step) => void NOTES[brief.kind](tables, brief, step, Date.now());

/** @type {(tables: Tables) => number | undefined} The rated puzzle that was dealt and left, which comes before any other. */
export function waitingPuzzle(tables) {
  const id = tables.get('trying', 'rated')?.id;
  return tables.get('puzzles', `${id}`) ? undefined : id;
}

/** @type {WeakSet<Brief>} Those whose change of rating has been told. A brief lasts through every try at its puzzle. */
const told = new WeakSet();

/** @type {(tables: Tables, brief: Brief) => { rating: number, change: number }} The change that this puzzle made is given once. */
export function ratingAfter(tables, brief) {
  const tried = tables.table('puzzles');
  const { [brief.id]: own, ...others } = tried;
  const rating = ratingOf(Object.values(tried));
  const isNews = own?.at >= brief.since && !told.has(brief);
  told.add(brief);
  return { rating, change: isNews ? rating - ratingOf(Object.values(others)) : 0 };
}

/** @type {(tables: Tables, day?: string) => string} As 🟥🟩💡 🔥3. The day's puzzle must have been solved. */
export function squaresOf(tables, day = dayOf()) {
  const solved = tables.table('daily');
  const misses = Math.min(Math.max(Number(solved[day].misses) || 0, 0), MOST_SQUARES - 1);
  return `${'🟥'.repeat(misses)}🟩${solved[day].helped ? '💡' : ''} 🔥${streakOf(solved, day)}`;
}

/** @type {(tables: Tables, day: string, t: import('../../core/types.js').Text) => string} What the squares stand for. */
export function dailyWords(tables, day, t) {
  const solved = tables.table('daily');
  const next = t(solved[dayOf()] ? 'daily.tomorrow' : 'daily.ready');
  return `${t('daily.result', { tries: (Number(solved[day].misses) || 0) + 1, n: streakOf(solved, day) })} ${next}`;
}
