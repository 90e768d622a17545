// A ghost and a race's outcome, in words.

import { clock } from '../../core/clock.js';

/** @import { Setup } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Outcome } from '../../lib/round/index.js' */
/** @import { Ghost } from './rival.js' */

/** @type {(ghost: Ghost, t: Translate) => string} */
export const ghostLabel = ({ name, isOwn }, t) => name || t(isOwn ? 'race.own' : 'race.friend');

/** @type {(outcome: Pick<Outcome, 'status' | 'time' | 'score' | 'lines'>, setup: Setup, t: Translate) => string} */
export function raceFigure({ status, time, score, lines }, setup, t) {
  if (setup.isRace && status !== 'won') return t('race.unfinished', { n: lines });
  return setup.rank?.figure === 'time' ? clock(time) : t.number(score);
}

/**
 * Empty where there is no gap to measure.
 * @type {(ours: Outcome, theirs: Outcome, setup: Setup, t: Translate) => string}
 */
export function gapWords(ours, theirs, setup, t) {
  if (ours.merit === theirs.merit || (setup.isRace && (ours.status !== 'won' || theirs.status !== 'won'))) return '';
  const count = Math.abs(ours.score - theirs.score);
  if (setup.rank?.figure === 'score') return t('race.byPoints', { n: t.number(count), count });
  const gap = Math.abs(ours.time - theirs.time);
  return t('race.bySeconds', { n: (gap / 1000).toFixed(gap < 100 ? 3 : 2) });
}
