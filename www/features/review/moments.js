// What the review says of single pieces, in words.

/** @import { Text } from '../../core/types.js' */
/** @import { Frame, Mistake, Review, Severity } from '../../types/coach.js' */

/**
 * @typedef {object} Moment
 * @property {number} index
 * @property {Severity | 'idea' | 'praise'} kind
 * @property {string} title
 * @property {string} [detail]
 * @property {number} [cost] Only a mistake has one.
 * @property {{ reason: string, line: Frame[] }} [better]
 */

/** @type {Record<Moment['kind'], string>} As chess has them, so that colour isn't needed. */
export const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??', idea: '!?', praise: '!' };

/** @type {(mistake: Mistake, t: Text) => string} */
function outcome({ aftermath, reason }, t) {
  if (!aftermath) return t(`review.after.${reason}`);
  const { mended, pieces, rows } = aftermath;
  if (!mended) return t('review.after.left');
  return t(`review.after.${['tucked', 'row'][rows] ?? 'rows'}`, { pieces, rows });
}

/** @type {(frame: Pick<Frame, 'rows' | 'spin'>, t: Text) => string} Empty if it clears nothing. */
export const clearName = ({ rows, spin }, t) =>
  rows ? [spin !== 'none' && t(`spin.${spin}`), t(`clear.${rows}`)].filter(Boolean).join(' ') : '';

/**
 * @param {Review} review
 * @param {Text} t
 * @returns {Moment[]} In the order played, with one to a piece.
 */
export function momentsOf({ mistakes, ideas, praise }, t) {
  /** @type {Moment[]} */
  const all = [
    ...praise.map(({ index, reason, count }) => ({
      index,
      kind: /** @type {const} */ ('praise'),
      title: reason === 'spin' ? clearName({ rows: count, spin: 'full' }, t) : t(`praise.${reason}`, { n: count }),
    })),
    ...ideas.map((idea) => ({
      index: idea.index,
      kind: /** @type {const} */ ('idea'),
      title: t(`reason.${idea.reason}`),
      detail: t('review.noFault'),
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
