// The coach's keys for a move, as this player would press them.

/** @import { Key } from '#engine' */
/** @import { Services } from '../contract/index.js' */

export const PAD_NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 ▲ ▼ ◀ ▶'.split(' ');

/** @type {Record<string, string>} The steps that hold a key down, and that key. */
export const HELD = { leftWall: 'left', rightWall: 'right', softDrop: 'softDrop' };

/** @type {Record<string, [words: string, sign: string]>} */
const GESTURES = {
  left: ['drag', ' ←'],
  right: ['drag', ' →'],
  softDrop: ['gesture.softDrop', ''],
  hardDrop: ['gesture.hardDrop', ''],
  hold: ['gesture.hold', ''],
  rotateCw: ['gesture.rotateCw', ' ↻'],
  rotateCcw: ['gesture.rotateCcw', ' ↺'],
};

/** @param {string | undefined} step */
const isSideways = (step = '') => /^(left|right)/.test(step);

/**
 * Keys go to the wall and back to save presses, but a finger stops where it likes. So a run of sideways steps is one
 * drag, the way that the first of them goes.
 * @type {(steps: string[]) => string[]}
 */
const joinDrags = (steps) =>
  steps.flatMap((step, at) => {
    if (!isSideways(step)) return step;
    if (isSideways(steps[at - 1])) return [];
    return isSideways(steps[at + 1]) ? (HELD[step] ?? step) : step;
  });

/**
 * @param {Key[]} keys
 * @param {Pick<Services, 't' | 'settings' | 'keyName' | 'isTouch'>} services
 * @returns {{ caps: string[], words: string[] }} The caps are to be shown, and the words to be said.
 */
export function spell(keys, { t, settings, keyName, isTouch }) {
  // No gesture makes a half turn; in the open, two quarter turns do the same.
  const isGesturing = byGesture({ isTouch, settings });
  const splits = isGesturing && !keys.includes('softDrop');
  const steps = keys.flatMap((step) => (splits && step === 'rotate180' ? ['rotateCw', 'rotateCw'] : step));
  /** @type {(steps: string[], name: (action: string) => string) => string[]} */
  const spelt = (steps, name) =>
    steps.map((step) =>
      HELD[step] ? t('key.held', { key: name(HELD[step]) }) : name(step === 'down' ? 'softDrop' : step),
    );
  /** @param {string} action */
  const word = (action) => t(`command.${action}`);
  /** @param {string} action */
  const cap = (action) => {
    const [key] = settings.values.keys[action];
    if (isGesturing && action in GESTURES) return t(GESTURES[action][0]) + GESTURES[action][1];
    return key && !isTouch() ? keyName(key) : word(action);
  };
  return { caps: spelt(isGesturing ? joinDrags(steps) : steps, cap), words: spelt(steps, word) };
}

/**
 * Whether the player plays by gestures. A drag is a key for each column to the engine, so counts of keys say nothing
 * to such a player.
 * @param {Pick<Services, 'isTouch' | 'settings'>} services
 */
export const byGesture = ({ isTouch, settings }) => isTouch() && settings.values.touch === 'gestures';
