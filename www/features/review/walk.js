// Where the player is in a review, and the moves from there. It has no DOM.

/** @import { Exchange, Frame as MoveFrame, Review, Turn, Turns, Verdict } from '#bot' */
/** @import { Moment } from './moments.js' */
/** @import { Shown } from './use-playback.js' */

/**
 * @typedef {Pick<Review, 'style' | 'opener' | 'mistakes' | 'ideas' | 'praise'> & { judged: number }} Marks
 *   What is settled, once the first `judged` pieces have been judged. It only ever grows.
 *
 * @typedef {Turns & { setting: string, marks: Marks, review?: Review, exchange?: Exchange }} Findings
 *   What the coach has said of a game, under the player's `setting` of style. `review` is there once it has finished.
 *
 * @typedef {Findings & Shown & { replay: Uint8Array, moments: Moment[] }} Study A game, with those findings.
 *
 * @typedef {{ kind: 'played', index: number }
 *   | { kind: 'line', index: number, step: number, playsOn?: boolean }
 *   | { kind: 'trying', index: number, began: number }
 *   | { kind: 'tried', index: number, turn: Turn, verdict: Verdict }} Spot
 *   It is at the piece `index`, which is shown as it was played, as a step of the better line, or in another try.
 */

/** @type {(study: Study, index: number) => Spot} */
export const playedAt = ({ turns }, index) => ({
  kind: 'played',
  index: Math.min(Math.max(index, 0), turns.length - 1),
});

/**
 * Where a review opens: at its first mistake, or else its first idea or other moment. A game with none opens at its end.
 * @type {(study: Study) => number}
 */
export function firstStop({ marks, moments, turns }) {
  return (
    (marks.mistakes[0] ?? moments.find(({ better }) => better) ?? moments[0])?.index ??
    (marks.judged < turns.length ? 0 : turns.length - 1)
  );
}

/** @type {(study: Study, spot: Spot) => Moment | undefined} */
export const momentAt = ({ moments }, { index }) => moments.find((moment) => moment.index === index);

/** @type {(study: Study, spot: Spot) => MoveFrame[]} */
export const betterLine = (study, spot) => momentAt(study, spot)?.better?.line ?? [];

/**
 * The nearest mistake that way, or in a game with none, the nearest moment.
 * @type {(study: Study, spot: Spot, way: number) => Spot | undefined}
 */
export function jumped(study, { index: from }, way) {
  const stops = (study.marks.mistakes.length ? study.marks.mistakes : study.moments).map(({ index }) => index);
  const index = way > 0 ? stops.find((stop) => stop > from) : stops.findLast((stop) => stop < from);
  return index === undefined ? undefined : playedAt(study, index);
}

/**
 * One piece that way, in the better line if that is on show.
 * @type {(study: Study, spot: Spot, way: number) => Spot | undefined}
 */
export function stepped(study, spot, way) {
  const { index } = spot;
  if (spot.kind !== 'line') return study.turns[index + way] && playedAt(study, index + way);
  const step = spot.step + way;
  return step < 0 ? playedAt(study, index) : betterLine(study, spot)[step] && { kind: 'line', index, step };
}
