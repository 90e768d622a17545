// An opener's stars, and what a try does to them. It has no DOM.

import { triesAfter } from '#engine';

/** @import { Step } from '#engine' */
/** @import { Tables } from '../../app/storage/tables.js' */

export const MOST_STARS = 4;

/** @param {number} level */
const within = (level) => Math.min(Math.max(Math.trunc(level) || 0, 0), MOST_STARS);

/** @type {(tables: Tables, opener: string) => number} */
export const starsOf = (tables, opener) => within(tables.get('openers', opener)?.level);

/** @type {(tables: Tables, brief: { drill: string, dealt: number }, step: Step) => void} */
export function noteOpener(tables, { drill, dealt }, step) {
  const at = Date.now();
  tables.change(['openers'], (openers) => {
    const stored = openers.get(drill);
    // The tries are at one deal of pieces.
    const earlier = stored?.dealt === dealt ? stored : undefined;
    if (earlier?.tries?.solved) return;
    const { tries, starsWon } = triesAfter(earlier?.tries, step);
    // A try's star is taken with its first piece, and its win is counted from the level before that.
    const from = within(step === 'solved' ? stored?.from : stored?.level);
    const stars = step === 'helped' ? { from: stored?.from, level: from } : { from, level: within(from + starsWon) };
    openers.set(drill, { ...stars, dealt, tries, at });
  });
}
