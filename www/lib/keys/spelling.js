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
  /** @param {(action: string) => string} name */
  const spelt = (name) =>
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
  return { caps: spelt(cap), words: spelt(word) };
}

/**
 * Whether the player plays by gestures. A drag is a key for each column to the engine, so counts of keys say nothing
 * to such a player.
 * @param {Pick<Services, 'isTouch' | 'settings'>} services
 */
export const byGesture = ({ isTouch, settings }) => isTouch() && settings.values.touch === 'gestures';
