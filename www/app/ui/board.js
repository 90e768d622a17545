// Boards that are written as text, for showing.

import { h } from '../../core/dom.js';
import { blocks } from './widgets.js';

/** @import { Placement } from '../../types/coach.js' */

/** In the order of their cell codes. */
const LETTERS = '.ILOZTJS#';

/** @param {string} letter */
export const codeOf = (letter) => LETTERS.indexOf(letter);

/** @param {string} board Of ten columns. Its cell codes, from the top left of its highest row. */
export const codesOf = (board) => [...board.replaceAll('/', '')].map(codeOf);

/** @param {string} board */
export const boardPicture = (board) => blocks(codesOf(board).join(''), 10);

/**
 * @param {string} board
 * @param {number} rows The least that it shows.
 */
export function thumbnail(board, rows) {
  const codes = codesOf(board).join('');
  return h('span.thumbnail', {}, blocks(codes.padStart(rows * 10, '0'), 10));
}

/** @type {Record<string, string>} */
const TWINS = { L: 'J', J: 'L', S: 'Z', Z: 'S' };

/** @param {string} text Each piece's letter becomes its mirror image's. */
export const twinned = (text) => text.replace(/[LJSZ]/g, (letter) => TWINS[letter]);

/** @param {string} board */
export const mirrored = (board) => twinned(board).replace(/[^/]+/g, (row) => [...row].reverse().join(''));

/** @param {Placement} placement The piece alone, in its columns. */
export function placementPicture({ piece, cells }) {
  const floor = Math.max(...cells.map(([, y]) => y));
  const codes = Array(40).fill(0);
  for (const [x, y] of cells) codes[(3 - floor + y) * 10 + x] = codeOf(piece);
  return blocks(codes.join(''), 10);
}

/** @param {number[][]} cells The path round them: each side that no two share. */
export function contour(cells) {
  /** @type {(x: number, y: number, side: string) => string} */
  const unless = (x, y, side) => (cells.some((cell) => cell[0] === x && cell[1] === y) ? '' : side);
  const sides = cells.flatMap(([x, y]) => [
    unless(x, y - 1, `M${x} ${y}h1`),
    unless(x, y + 1, `M${x} ${y + 1}h1`),
    unless(x - 1, y, `M${x} ${y}v1`),
    unless(x + 1, y, `M${x + 1} ${y}v1`),
  ]);
  return sides.join('');
}
