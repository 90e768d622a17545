// The words that name a good clear.

import { h } from '../dom.js';

/** @import { ClearEvent, GameEvent, Piece, Spin } from '../../types/engine.js' */
/** @import { Text } from '../types.js' */

/** @type {(spin: Spin, piece: Piece, t: Text) => string} */
const spinName = (spin, piece, t) => (piece === 'T' ? t(`spin.${spin}`) : t('spin.other', { piece }));

/**
 * What is worth saying about a clear.
 * @param {ClearEvent} clear
 * @param {GameEvent[]} events That it came among.
 * @param {Text} t
 */
export function clearWords(clear, events, t) {
  const { lines, spin, combo, backToBack, allClear } = clear;
  const lock = events.slice(0, events.indexOf(clear)).findLast((event) => event.type === 'lock');
  const size = t(`clear.${lines}`);
  return [
    allClear && t('clear.all'),
    spin === 'none' ? lines > 1 && size : `${spinName(spin, lock?.piece ?? 'T', t)} ${size}`,
    backToBack && t('clear.backToBack'),
    combo > 0 && t('clear.combo', { n: combo }),
  ].filter((word) => word !== false);
}

/**
 * @param {HTMLElement} node
 * @param {GameEvent[]} events
 * @param {Text} t
 * @param {boolean} calm
 */
export function callOut(node, events, t, calm) {
  const cleared = events.some(({ type }) => type === 'clear');
  const words = events.flatMap((event) => {
    if (event.type === 'clear') return clearWords(event, events, t);
    if (event.type === 'wipe') return t('clear.wipe');
    if (event.type === 'levelUp') return t('option.level', { n: event.level });
    return event.type === 'lock' && event.spin !== 'none' && !cleared ? spinName(event.spin, event.piece, t) : [];
  });
  if (!words.length) return;
  node.replaceChildren(...words.slice(-4).map((word) => h('span', {}, word)));
  const frames = { opacity: [0, 1, 1, 0], scale: [calm ? 1 : 0.85, 1, 1, 1], offset: [0, 0.07, 0.8, 1] };
  node.animate(frames, 1700);
}
