// A page as a picture, and in words.

import { h } from '../core/dom.js';
import { cellsOf } from '../lib/fumen/index.js';

/** @import { FumenPage } from '../lib/fumen/index.js' */
/** @import { Words } from './words.js' */

const COLUMNS = 10;

/** @type {(page: FumenPage) => string[][]} Gives a page's rows from the floor up, without its piece. */
const rowsOf = ({ board }) =>
  board
    .split('/')
    .filter(Boolean)
    .reverse()
    .map((row) => [...row]);

/** @param {FumenPage[]} pages The rows that any of them uses and one more, so that stepping moves nothing. */
export const heightOf = (pages) =>
  pages.reduce(
    (most, page) =>
      Math.max(most, rowsOf(page).length + 1, ...(page.piece ? cellsOf(page.piece) : []).map(([, y]) => y + 2)),
    2,
  );

/** @type {(page: FumenPage, height: number) => HTMLElement} One path for each colour, so that many stay light. */
export function picture(page, height) {
  /** @type {Record<string, string>} */
  const paths = {};
  /** @type {(classes: string, x: number, y: number) => void} */
  const add = (classes, x, y) => {
    paths[classes] = `${paths[classes] ?? ''}M${x}.17 ${height - 1 - y}.17h.66v.66h-.66z`;
  };
  const rows = rowsOf(page);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < COLUMNS; x++) add({ '.': 'empty', '#': 'garbage' }[rows[y]?.[x] ?? '.'] ?? rows[y][x], x, y);
  }
  for (const [x, y] of page.piece ? cellsOf(page.piece) : []) {
    add('halo', x, y);
    add(`placed.${page.piece?.type}`, x, y);
  }
  const shapes = Object.entries(paths).map(([name, d]) => h(`path.${name}`, { d }));
  return h('svg', { viewBox: `0 0 ${COLUMNS} ${height}`, 'aria-hidden': 'true' }, ...shapes);
}

/** @param {number[]} numbers Ascending. As `1–3, 7`. */
const spans = (numbers) =>
  numbers
    .filter((number) => !numbers.includes(number - 1))
    .map((first) => [first, numbers.find((number) => number >= first && !numbers.includes(number + 1))])
    .map((ends) => [...new Set(ends)].join('–'))
    .join(', ');

/** @type {(page: FumenPage, t: Words) => string} For those who can't see it. */
export function described(page, t) {
  const rows = rowsOf(page).map((row, y) => {
    const [open, filled] = [true, false].map((isOpen) =>
      row.flatMap((cell, x) => ((cell === '.') === isOpen ? x + 1 : [])),
    );
    const key = !open.length ? 'full' : !filled.length ? 'bare' : open.length <= filled.length ? 'open' : 'filled';
    return t(key, { row: y + 1, columns: spans(key === 'open' ? open : filled) });
  });
  const { piece } = page;
  /** @param {number} axis */
  const along = (axis) =>
    spans([...new Set((piece ? cellsOf(piece) : []).map((cell) => cell[axis] + 1))].sort((a, b) => a - b));
  return [
    t(rows.length ? 'board' : 'emptyBoard'),
    ...rows,
    piece && t('piece', { piece: piece.type, columns: along(0), rows: along(1) }),
  ]
    .filter(Boolean)
    .join(' ');
}
