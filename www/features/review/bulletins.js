// Adds the coach's bulletins to what is on show. Nothing that is on show is taken back.

/** @import { Bulletin } from '#bot' */
/** @import { Findings } from './walk.js' */

/**
 * @param {Findings | undefined} known
 * @param {Bulletin} bulletin
 * @param {Pick<Findings, 'setting' | 'exchange'>} asked
 * @returns {Findings | undefined}
 */
export function withBulletin(known, { outline, judged, mistakes }, asked) {
  // A finished review stays on show until one in another style has finished too.
  if (known?.review) return known;
  if (known?.setting !== asked.setting) {
    if (!outline) return known;
    const { game, ...marks } = outline;
    return { ...game, ...asked, marks: { ...marks, judged, mistakes, ideas: [] } };
  }
  // After a failure the coach begins again, and repeats what is on show.
  const { marks } = known;
  if (judged <= marks.judged) return known;
  const added = mistakes.filter(({ index }) => index >= marks.judged);
  return { ...known, marks: { ...marks, judged, mistakes: [...marks.mistakes, ...added] } };
}
