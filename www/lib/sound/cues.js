// The sound of each thing that happens in a game.

/** @import { ClearEvent, GameEvent } from '#engine' */
/** @import { Note } from './notes.js' */

/**
 * One after another.
 * @type {(instrument: Note[0], degrees: number[], gain: number, gap: number, start?: number) => Note[]}
 */
const run = (instrument, degrees, gain, gap, start = 0) =>
  degrees.map((degree, at) => [instrument, degree, gain, start + at * gap]);

/** @type {Record<string, Note[]>} The notes for each type of event whose details don't matter. */
export const CUES = {
  move: [['wood', 1, 0.13]],
  rotate: [['wood', 4, 0.2]],
  twist: run('wood', [4, 8], 0.28, 0.035),
  hold: run('mallet', [3, 0], 0.16, 0.045),
  undo: run('wood', [2, -2], 0.25, 0.05),
  redo: run('wood', [-2, 2], 0.25, 0.05),
  drop: [['thud', 0, 0.42]],
  lock: [['thud', 3, 0.2]],
  spin: run('bell', [4, 7], 0.16, 0.06),
  backToBack: run('bell', [10, 8, 10], 0.16, 0.07, 0.26),
  levelUp: run('bell', [0, 3, 5, 8], 0.15, 0.11, 0.35),
  garbage: run('thud', [1, 0], 0.33, 0.07, 0.06),
  danger: run('buzz', [2, 0], 0.25, 0.18, 0.08),
  fault: run('buzz', [0], 0.36, 0, 0.05),
  wipe: run('mallet', [4, 2, 0, -1], 0.26, 0.08),
  over: run('mallet', [4, 2, 1, -1], 0.3, 0.17, 0.1),
  won: run('bell', [0, 2, 3, 5], 0.2, 0.1, 0.35),
  // It waits for the game's own last sound.
  best: [
    ...run('bell', [3, 3, 3, 5, 7, 10], 0.22, 0.11, 0.85),
    ...run('mallet', [0, 2, 3], 0.14, 0.01, 1.4),
    ['crash', 0, 0.2, 1.4],
  ],
};

/**
 * Longer for more rows, and higher along a combo.
 * @type {(clear: Pick<ClearEvent, 'lines' | 'combo' | 'spin' | 'allClear'>) => Note[]}
 */
export function clearCue({ lines, combo, spin, allClear }) {
  const degrees = [0, 2, 3, 5, 7, 8, 10]
    .slice(0, allClear ? 7 : lines + 1)
    .map((degree) => degree + Math.min(combo, 7));
  const isBig = lines > 3 || spin !== 'none' || allClear;
  return [
    ...run(isBig ? 'bell' : 'mallet', degrees, isBig ? 0.2 : 0.28, 0.05, 0.025),
    ['crash', isBig ? 0 : 5, isBig ? 0.26 : 0.1, 0.025],
  ];
}

/**
 * @param {GameEvent[]} events The events of one frame.
 * @param {boolean} isFault The piece that locked took more keys than it needed.
 * @returns {Note[]}
 */
export function cuesOf(events, isFault) {
  // One sound of each kind, or a slide to the wall would be nine at once.
  const kinds = new Map(events.map((event) => [event.type, event]));
  const notes = [...kinds.values()].flatMap((event) => {
    if (event.type === 'clear') return [...clearCue(event), ...(event.backToBack ? CUES.backToBack : [])];
    if (event.type === 'rotate' && event.spin !== 'none') return CUES.twist;
    if (event.type === 'lock' && event.spin !== 'none' && !kinds.has('clear')) return CUES.spin;
    if (event.type === 'lock' && kinds.has('drop')) return [];
    return CUES[event.type === 'end' ? event.status : event.type] ?? [];
  });
  return isFault ? [...notes, ...CUES.fault] : notes;
}
