// A ghost and a race's outcome, in words.

import { isRace } from '../../app/modes.js';
import { clock } from '../../core/clock.js';

/** @import { Setup } from '#engine' */
/** @import { Text } from '../../core/types.js' */
/** @import { Outcome } from '../../app/round/outcome.js' */
/** @import { Ghost } from './rival.js' */

/** @type {(ghost: Ghost, t: Text) => string} */
export const nameOf = ({ name, isOwn }, t) => name || t(isOwn ? 'race.own' : 'race.friend');

/** @type {(outcome: Pick<Outcome, 'status' | 'time' | 'score' | 'lines'>, setup: Setup, t: Text) => string} */
export function figureOf({ status, time, score, lines }, setup, t) {
  if (isRace(setup) && status !== 'won') return t('race.unfinished', { n: lines });
  return setup.rank?.figure === 'time' ? clock(time) : t.number(score);
}

/** @type {(ours: Outcome, theirs: Outcome, setup: Setup, t: Text) => string} Empty where there is no gap to measure. */
export function gapWords(ours, theirs, setup, t) {
  if (ours.merit === theirs.merit || (isRace(setup) && (ours.status !== 'won' || theirs.status !== 'won'))) return '';
  if (setup.rank?.figure === 'score') return t('race.byPoints', { n: t.number(Math.abs(ours.score - theirs.score)) });
  const gap = Math.abs(ours.time - theirs.time);
  return t('race.bySeconds', { n: (gap / 1000).toFixed(gap < 100 ? 3 : 2) });
}
