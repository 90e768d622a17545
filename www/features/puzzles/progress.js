// Stores what the engine makes of each try at a puzzle, and reads it back.

import { dayAt, mistakeAfter, ratedTryAfter, ratingOf, triesAfter } from '#engine';
import { readDay } from '../../lib/daily/index.js';
import { canSend, copy, send } from '../../lib/share/index.js';
import { midnightAfter } from './calendar.js';

/** @import { RatedTry, Step } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Services } from '../../lib/contract/index.js' */
/** @import { Tables } from '../../lib/storage/index.js' */
/** @import { PuzzleBrief } from '../actions.js' */

/** A line to paste has a square for each try, up to this many. */
const MOST_SQUARES = 6;

/** @type {Record<PuzzleBrief['kind'], (tables: Tables, brief: PuzzleBrief, step: Step, now: number) => unknown>} */
const NOTES = {
  rated: (tables, { id, rating = 0 }, step, now) =>
    tables.change(['puzzles'], (puzzles) => {
      const entry = ratedTryAfter(puzzles.get(id), rating, step, now);
      if (entry) puzzles.set(id, { at: now, ...entry });
    }),

  today: (tables, { id: day }, step, at) =>
    tables.change(['daily', 'trying'], (daily, trying) => {
      if (daily.has(day)) return;
      const before = trying.get('daily');
      const { solved, ...tries } = triesAfter(before?.day === day ? before : undefined, step);
      if (solved) daily.set(day, { ...tries, at });
      else trying.set('daily', { day, ...tries, at });
    }),

  mistake: (tables, { id }, step, at) =>
    tables.change(['mistakes'], (mistakes) => {
      const stored = mistakes.get(id);
      const after = stored && mistakeAfter(stored, step, at);
      if (!after) return;
      const { dueInDays, ...progress } = after;
      mistakes.set(id, { ...stored, ...progress, due: dueInDays && midnightAfter(at, dueInDays), at });
    }),
};

/** @type {(tables: Tables, brief: PuzzleBrief, step: Step) => void} */
export const notePuzzleStep = (tables, brief, step) => void NOTES[brief.kind](tables, brief, step, Date.now());

/** @type {(tables: Tables) => RatedTry[]} */
export const ratedTries = (tables) =>
  Object.entries(tables.table('puzzles')).map(([id, entry]) => ({ ...entry, id: Number(id) }));

/**
 * The rated puzzle that was dealt and left, which comes before any other.
 * @type {(tables: Tables) => number | undefined}
 */
export function waitingPuzzle(tables) {
  const id = tables.get('trying', 'rated')?.id;
  return tables.get('puzzles', `${id}`) ? undefined : id;
}

/**
 * The briefs whose change of rating has been told. A brief lasts through every try at its puzzle.
 * @type {WeakSet<PuzzleBrief>}
 */
const told = new WeakSet();

/**
 * The change that this puzzle made is given once.
 * @type {(tables: Tables, brief: PuzzleBrief) => { rating: number, change: number }}
 */
export function ratingAfter(tables, brief) {
  const tried = ratedTries(tables);
  const rating = ratingOf(tried);
  const isNews = (tables.get('puzzles', brief.id)?.at ?? 0) >= brief.since && !told.has(brief);
  told.add(brief);
  return { rating, change: isNews ? rating - ratingOf(tried.filter(({ id }) => `${id}` !== brief.id)) : 0 };
}

/** @type {(tables: Tables, day: string) => number} */
const missesOn = (tables, day) => Math.max(Number(tables.get('daily', day)?.misses) || 0, 0);

/** @type {(tables: Tables, day: string, streak: number) => string} A solved day's result, as 🟥🟩💡 🔥3. */
export function squaresOf(tables, day, streak) {
  const misses = '🟥'.repeat(Math.min(missesOn(tables, day), MOST_SQUARES - 1));
  return `${misses}🟩${tables.get('daily', day)?.helped ? '💡' : ''} 🔥${streak}`;
}

/** @type {(tables: Tables, day: string, streak: number, t: Translate) => string} What the squares stand for. */
export function dailyWords(tables, day, streak, t) {
  const next = t(tables.get('daily', dayAt(Date.now())) ? 'daily.tomorrow' : 'daily.ready');
  return `${t('daily.result', { tries: missesOn(tables, day) + 1, n: streak })} ${next}`;
}

/**
 * The button for a solved day's result. A phone sends it by its own sheet, and anything else copies it.
 * @param {Services} services
 * @param {string} day
 * @param {number} [streak] A press that comes before it is known waits for it to be read.
 * @returns {{ label: string, act(): Promise<unknown> }}
 */
export function daySharing(services, day, streak) {
  const { t, library, tables, linkBase, isTouch } = services;
  const title = t('daily.line', { day });
  /** @param {number} days */
  const lineOf = (days) => `${title} ${squaresOf(tables, day, days)} ${linkBase() ?? ''}`.trim();
  const line = () => (streak ? lineOf(streak) : readDay(library, day).then((found) => lineOf(found.streak)));
  if (!isTouch() || !canSend({ text: title })) return { label: t('daily.copy'), act: () => copy(services, line()) };
  return {
    label: t('share'),
    async act() {
      const text = await line();
      return (await send({ text })) || copy(services, text);
    },
  };
}
