// Handling as a player types it: in milliseconds, or in frames as other games give it.

const FRAME_MS = 1000 / 60;

/** @type {(ms: number, inFrames: boolean) => string} Two places are enough to come back to the same millisecond. */
export const writeTime = (ms, inFrames) => `${inFrames ? Number((ms / FRAME_MS).toFixed(2)) : ms}`;

/**
 * @param {string} text A number, with a comma or a point, in any width of digit. A unit after it wins over `inFrames`.
 * @param {boolean} inFrames
 * @returns {number | undefined} Whole milliseconds.
 */
export function readTime(text, inFrames) {
  const [, number, ms, frames] =
    /^\+?(\d+[.,]?\d{0,2}|\d*\.\d+)\s*(?:(ms|毫秒|ミリ秒)|(f|frames?|帧|幀|フレーム))?$/i.exec(
      text.normalize('NFKC').trim(),
    ) ?? [];
  return number
    ? Math.round(Number(number.replace(',', '.')) * (frames || (inFrames && !ms) ? FRAME_MS : 1))
    : undefined;
}
