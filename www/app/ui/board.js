// Boards that are written as text, for showing.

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

/** @param {Placement} placement The piece alone, in its columns. */
export function placementPicture({ piece, cells }) {
  const floor = Math.max(...cells.map(([, y]) => y));
  const codes = Array(40).fill(0);
  for (const [x, y] of cells) codes[(3 - floor + y) * 10 + x] = codeOf(piece);
  return blocks(codes.join(''), 10);
}
