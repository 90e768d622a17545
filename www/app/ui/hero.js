// The front page's picture: the word mark, and a quad being built. The compositor moves both, so they cost no frames.

import { h } from '../../core/dom.js';
import { blocks } from './widgets.js';

/** @type {Record<string, string>} Three blocks by five. */
const LETTERS = {
  F: '111100110100100',
  O: '111101101101111',
  U: '101101101101111',
  R: '111101110101101',
  A: '111101111101101',
  L: '100100100100111',
};
const LETTER_CODES = '42371655';

/** Four rows of ten pieces, numbered in the order that they fall, and each one's cell code. */
const QUAD = '7776688859337664855903322445190002241119';
const QUAD_CODES = '6234543651';
/** It then comes to rest, so that a page left open does no work. */
const LOOP = { duration: 7000, iterations: 8.78, fill: /** @type {const} */ ('both') };

/**
 * @param {boolean} moves
 * @param {AbortSignal} signal
 */
export function hero(moves, signal) {
  const letters = [...'FOURFALL'].map((letter, at) => blocks(LETTERS[letter].replaceAll('1', LETTER_CODES[at]), 3));
  const pieces = [...QUAD_CODES].map((code, piece) =>
    blocks(
      QUAD.replace(/./g, (owner) => (owner === `${piece}` ? code : '0')),
      10,
    ),
  );
  const [above, landed] = [
    { translate: '0 -330%', easing: 'ease-in' },
    { translate: '0', opacity: 1, scale: 1 },
  ];
  for (const [at, piece] of moves ? pieces.entries() : []) {
    const frames = [
      above,
      { ...above, offset: at / 14 },
      { ...landed, offset: (at + 1) / 14 },
      { ...landed, offset: 0.82 },
    ];
    const cleared = { translate: '0', opacity: 0, scale: '1.5 0' };
    const fall = piece.animate([...frames, { ...cleared, offset: 0.87 }, cleared], LOOP);
    // Once its node had gone it would run on, on the main thread and in every frame.
    signal.addEventListener('abort', () => fall.cancel());
    // The lower word lands first.
    letters[at]?.animate([above, landed], { duration: 300, delay: ((at + 4) % 8) * 50, fill: 'backwards' });
  }
  return h('div.hero', {}, h('h2', { 'aria-label': 'Fourfall' }, ...letters), h('div.demo', {}, ...pieces));
}
