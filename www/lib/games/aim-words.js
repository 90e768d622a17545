// What a medal or a reward takes, and how a game stands against the best.

import { ladder } from '#catalog';
import { clock } from '../../core/clock.js';
import { margin } from './titles.js';

/** @import { Aim, Needs, Split } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @type {(aim: Aim, t: Translate) => string} The end of a sentence, as `finish in 0:32`. */
export function aimLabel({ figure, step }, t) {
  const n = figure === 'time' ? clock(step, 0) : figure === 'opponent' ? t(`opponent.${step}`) : t.number(step);
  return t(`aim.${figure}`, { n, name: t(`opponent.${ladder.at(-1)}`) });
}

/** @type {(needs: Needs, t: Translate) => string} */
export function needsLabel({ medals, lessons, medal }, t) {
  if (lessons) return t('needs.orLessons', { n: medals, lessons });
  return medal ? t('needs.orMedal', { n: medals, medal: t(`medal.${medal}`) }) : t('needs.medals', { n: medals });
}

/** @type {(split: Split, t: Translate) => string} As `−0.42` or `+1,200`. It is empty if the best has no such split. */
export function gapLabel({ figure, gap }, t) {
  if (gap === undefined) return '';
  return figure === 'time' ? margin(gap) : `${gap < 0 ? '−' : '+'}${t.number(Math.abs(gap))}`;
}
