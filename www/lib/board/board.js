// Boards that are written as text, and shapes made of cells.

import { buffer } from '#catalog';

/** @param {string} letter Gives that letter's code in a cell buffer. */
export const codeOf = (letter) => buffer.letters.indexOf(letter);

/** @param {string} board Gives the board's cell codes, from the top left of its highest row. */
export const codesOf = (board) => [...board.replaceAll('/', '')].map(codeOf);

/** @type {(board: string) => number[]} The cell buffer that shows a board, under the usual rules. */
export function bufferOf(board) {
  const stack = codesOf(board);
  return [...Array(buffer.width * buffer.height).fill(0), ...stack].slice(stack.length);
}

/** @type {Record<string, string>} */
const TWINS = { L: 'J', J: 'L', S: 'Z', Z: 'S' };

/** @param {string} text Each piece's letter becomes its mirror image's. */
export const twinned = (text) => text.replace(/[LJSZ]/g, (letter) => TWINS[letter]);

/** @param {string} board */
export const mirrored = (board) => twinned(board).replace(/[^/]+/g, (row) => [...row].reverse().join(''));

/** @type {(a: number[][], b: number[][]) => boolean} */
export const isSamePlace = (a, b) => a.every(([x, y]) => b.some((cell) => cell[0] === x && cell[1] === y));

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
