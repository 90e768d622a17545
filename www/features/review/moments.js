// What the review says of single pieces, in words.

import { clearName } from '../../lib/feedback/index.js';

/** @import { Frame as MoveFrame, Idea, Mistake, Severity, Turn } from '#bot' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Marks } from './walk.js' */

/**
 * @typedef {object} Moment
 * @property {number} index
 * @property {Severity | 'idea' | 'praise'} kind
 * @property {string} title
 * @property {string} [detail]
 * @property {number} [cost] Only a mistake has one.
 * @property {string} [gain] Only an idea has one, in a few words.
 * @property {{ reason: string, line: MoveFrame[] }} [better]
 */

/** @type {Record<Moment['kind'], string>} As chess has them, so that colour isn't needed. */
export const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??', idea: '!?', praise: '!' };

/** @type {(mistake: Mistake, t: Translate) => string} */
function outcome({ aftermath, reason }, t) {
  if (!aftermath) return t(`review.after.${reason}`);
  const { mended, cutShort, pieces, rows } = aftermath;
  if (!mended) return t(cutShort ? 'review.after.long' : 'review.after.left', { pieces, count: pieces });
  return t(`review.after.${['tucked', 'row'][rows] ?? 'rows'}`, { pieces, rows, count: pieces });
}

/** @type {(idea: Idea, t: Translate) => string} What its line comes to, beside what was played. */
function comparison({ unit, gain, played, line: { length } }, t) {
  return t(`review.versus.${unit}`, { count: length, pieces: length, better: played + gain, played });
}

/**
 * @param {Turn} turn
 * @param {Moment | undefined} moment
 * @param {boolean} isJudged
 * @param {Translate} t
 * @returns {{ title: string, detail: string }}
 */
export function wordsFor(turn, moment, isJudged, t) {
  const took = t('review.took', { n: (turn.millis / 1000).toFixed(1) });
  if (moment) {
    const { piece } = moment.better?.line[0] ?? turn;
    const swap = piece === turn.piece ? '' : ` ${t('review.fromHold', { piece })}`;
    const garbage = moment.better && turn.waiting ? ` ${t('review.waiting', { n: turn.waiting })}` : '';
    return { title: moment.title, detail: (moment.detail ?? took) + garbage + swap };
  }
  if (!isJudged) return { title: t('review.notYet'), detail: took };
  if (turn.fatal) return { title: t('review.fatal'), detail: took };
  if (turn.excuse) return { title: t('review.excused'), detail: t(`excuse.${turn.excuse}`) };
  return { title: clearName(turn, t) || t('review.sound'), detail: took };
}

/**
 * @param {Marks} marks
 * @param {Translate} t
 * @returns {Moment[]} The moments in the order played, with at most one for each piece.
 */
export function momentsOf({ mistakes, ideas, praise }, t) {
  /** @type {Moment[]} */
  const all = [
    ...praise.map(({ index, reason, count }) => ({
      index,
      kind: /** @type {const} */ ('praise'),
      title: reason === 'spin' ? clearName({ lines: count, spin: 'full' }, t) : t(`praise.${reason}`, { n: count }),
    })),
    ...ideas.map((idea) => ({
      index: idea.index,
      kind: /** @type {const} */ ('idea'),
      title: t(`reason.${idea.reason}`),
      detail: comparison(idea, t),
      gain: t(`review.gain.${idea.unit}`, { n: idea.gain, count: idea.gain }),
      better: idea,
    })),
    ...mistakes.map((mistake) => ({
      index: mistake.index,
      kind: mistake.severity,
      title: t(`reason.${mistake.reason}`),
      detail: outcome(mistake, t),
      cost: mistake.cost,
      better: mistake,
    })),
  ];
  return [...new Map(all.map((moment) => [moment.index, moment])).values()].sort((a, b) => a.index - b.index);
}
