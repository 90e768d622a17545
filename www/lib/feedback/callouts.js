// The words that name a good clear.

import { h } from '../../core/dom.js';

/** @import { ClearEvent, GameEvent, Piece, Spin } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { Effects } from './effects.js' */

const [CYAN, ORANGE, YELLOW, VIOLET, GREEN, INK] = [1, 2, 3, 5, 7, 9];

/** @type {(spin: Spin, piece: Piece, t: Translate) => string} */
const spinName = (spin, piece, t) => (piece === 'T' ? t(`spin.${spin}`) : t('spin.other', { piece }));

/**
 * The spin that made it, if one did.
 * @type {(clear: ClearEvent, events: GameEvent[], t: Translate) => string | false}
 */
function spinOf(clear, events, t) {
  const lock = events.slice(0, events.indexOf(clear)).findLast((event) => event.type === 'lock');
  return clear.spin !== 'none' && spinName(clear.spin, lock?.piece ?? 'T', t);
}

/**
 * What a move that the coach has looked at clears. Empty if it clears nothing.
 * @type {(move: { lines: number, spin: Spin, allClear?: boolean }, t: Translate) => string}
 */
export function clearName({ lines, spin, allClear }, t) {
  if (allClear) return t('clear.all');
  return lines ? [spin !== 'none' && t(`spin.${spin}`), t(`clear.${lines}`)].filter(Boolean).join(' ') : '';
}

/**
 * What is worth saying about a clear.
 * @param {ClearEvent} clear
 * @param {GameEvent[]} events The events that the clear came among.
 * @param {Translate} t
 */
export function clearWords(clear, events, t) {
  const { lines, combo, backToBack, allClear } = clear;
  const [spin, size] = [spinOf(clear, events, t), t(`clear.${lines}`)];
  return [
    allClear && t('clear.all'),
    spin ? `${spin} ${size}` : lines > 1 && size,
    backToBack && t('clear.backToBack'),
    combo > 0 && t('clear.combo', { n: combo }),
  ].filter((word) => word !== false);
}

/**
 * @typedef {object} Callout
 * @property {string} word
 * @property {number} size In cells.
 * @property {number} code Its colour.
 * @property {string | false} [over] A smaller line above it.
 * @property {[text: string | false, code: number][]} [tags]
 */

/** @type {(clear: ClearEvent, events: GameEvent[], chain: number, t: Translate) => Callout | undefined} */
function ofClear(clear, events, chain, t) {
  const { lines, combo, backToBack, allClear } = clear;
  const [spin, name] = [spinOf(clear, events, t), t(`clear.${lines}`)];
  if (lines < 2 && !(spin || combo || allClear)) return undefined;
  /** @type {Callout['tags']} */
  const tags = [
    [backToBack && `${t('clear.backToBack')} ×${Math.max(chain, 1)}`, YELLOW],
    [combo > 0 && t('clear.combo', { n: combo }), ORANGE],
  ];
  if (allClear)
    return { word: t('clear.all'), size: 2.4, code: YELLOW, over: spin ? `${spin} ${name}` : lines > 1 && name, tags };
  const size =
    [0.7, 0.85, 1.1, 1.8][lines - 1] + (spin ? 0.45 : 0) + (backToBack ? 0.2 : 0) + Math.min(combo, 8) * 0.04;
  return { word: name, size, code: spin ? VIOLET : lines > 3 ? CYAN : INK, over: spin, tags };
}

/**
 * @param {Effects} effects
 * @param {GameEvent[]} events
 * @param {number} chain Back-to-back bonuses in a row.
 * @param {Translate} t
 */
export function callOut(effects, events, chain, t) {
  const clear = events.findLast((event) => event.type === 'clear');
  const lock = events.findLast((event) => event.type === 'lock');
  const rise = events.findLast((event) => event.type === 'levelUp');
  const level = rise ? t('option.level', { n: rise.level }) : false;
  const ofRows = clear && ofClear(clear, events, chain, t);
  /** @type {Callout | undefined} */
  let callout = ofRows && { ...ofRows, tags: [...(ofRows.tags ?? []), [level, GREEN]] };
  if (level) callout ??= { word: level, size: 1.1, code: GREEN };
  if (lock && lock.spin !== 'none') callout ??= { word: spinName(lock.spin, lock.piece, t), size: 0.9, code: VIOLET };
  if (events.some(({ type }) => type === 'wipe')) callout = { word: t('clear.wipe'), size: 1, code: INK };
  if (!callout) return;

  const { word, size, code, over, tags = [] } = callout;
  const labels = tags.map(([text, colour]) => text && h(`span.c${colour}`, {}, text));
  const node = h(
    `p.callout.c${code}${clear?.allClear ? '.middle' : ''}`,
    {},
    over && h('em', {}, over),
    h('strong', {}, word),
    ...labels,
  );
  // A Chinese or Japanese letter is half as wide again as a Latin capital.
  const letters = [...word].reduce((sum, letter) => sum + (letter > '\u2e80' ? 1.5 : 1), 0);
  node.style.setProperty('--letters', `${letters}`);
  node.style.setProperty('--size', `${size}`);
  // One that follows fast on another takes its place with no pop, so that nothing flashes.
  const pop = effects.mayStart('callout')
    ? [{ opacity: 0, transform: 'scale(1.5)', easing: 'ease-out' }]
    : [{ opacity: 1 }];
  effects.remove('callout');
  effects.show(
    node,
    [...pop, { opacity: 1, transform: 'none', offset: 0.08 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }],
    1000 + 400 * size,
  );
}
