// What a try at a puzzle does to the player's progress.

import { dayOf, ratingOf, rescheduled, streakOf } from './choosing.js';

/** @import { progressOf } from '../../app/storage/progress.js' */
/** @typedef {ReturnType<typeof progressOf>} Store */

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

/**
 * @param {Store} store
 * @param {Brief} brief
 * @param {'begun' | 'solved' | 'failed' | 'helped'} outcome
 */
export function note(store, { kind, id, since, rating }, outcome) {
  const solved = outcome === 'solved';
  const first = kind === 'rated' ? store.table('puzzles')[id] : undefined;
  // It is a loss from its first piece until it is won, so that closing the tab dodges none.
  const open = (outcome === 'begun' && !first) || undefined;
  if (kind === 'rated' && (!first || first.open)) store.put('puzzles', id, { rating, solved, open });
  if (outcome === 'begun') return;
  const mistake = kind === 'mistake' && store.table('mistakes')[id];
  if (mistake && !(mistake.tried >= since))
    store.put('mistakes', id, { ...mistake, ...rescheduled(mistake, solved), tried: since });
  if (kind !== 'today' || store.table('daily')[id]) return;
  const { day, misses = 0, helped = false } = store.table('trying').daily ?? {};
  const before = day === id ? { misses, helped } : { misses: 0, helped: false };
  if (solved) store.put('daily', id, before);
  else
    store.put('trying', 'daily', {
      day: id,
      misses: before.misses + Number(outcome === 'failed'),
      helped: before.helped || outcome === 'helped',
    });
}

/** @type {(store: Store, brief: Brief) => { rating: number, change: number }} The change is what this puzzle made. */
export function ratingAfter(store, { id, since }) {
  const tried = store.table('puzzles');
  const { [id]: own, ...others } = tried;
  const rating = ratingOf(Object.values(tried));
  return { rating, change: own?.at >= since ? rating - ratingOf(Object.values(others)) : 0 };
}

/** @type {(store: Store, day?: string) => string} As 🟥🟩💡 🔥3. The day's puzzle must have been solved. */
export function squaresOf(store, day = dayOf()) {
  const solved = store.table('daily');
  const misses = Math.min(Math.max(Number(solved[day].misses) || 0, 0), MOST_SQUARES - 1);
  return `${'🟥'.repeat(misses)}🟩${solved[day].helped ? '💡' : ''} 🔥${streakOf(solved, day)}`;
}

/** @type {(store: Store, day: string, t: import('../../core/types.js').Text) => string} What the squares stand for. */
export function dailyWords(store, day, t) {
  const solved = store.table('daily');
  return `${t('daily.result', { tries: (Number(solved[day].misses) || 0) + 1, n: streakOf(solved, day) })} ${t('daily.tomorrow')}`;
}
