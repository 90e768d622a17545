// Places, dates and spans of time, in words.

/** @import { BoardPlace } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

/** @type {(place: BoardPlace, t: Translate) => string} As `14th of 90`. */
export function placeLabel({ rank, of }, t) {
  const form = new Intl.PluralRules(t.language, { type: 'ordinal' }).select(rank);
  const known = ['one', 'two', 'few'].includes(form) ? form : 'other';
  return t(`board.place.${known}`, { n: t.number(rank), of: t.number(of) });
}

/** @type {(time: number, t: Translate, withTime?: boolean) => string} */
export const dateLabel = (time, t, withTime) =>
  new Date(time).toLocaleString(t.language, { dateStyle: 'medium', timeStyle: withTime ? 'short' : undefined });

/** @type {(ms: number, t: Translate) => string} As `in 3 days`. */
export function spanLabel(ms, t) {
  const [unit, length] = UNITS.find(([, each]) => ms >= 1.5 * each) ?? UNITS[2];
  return new Intl.RelativeTimeFormat(t.language).format(Math.max(Math.round(ms / length), 1), unit);
}

/** @param {number} change */
export const signed = (change) => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
