// Changes to a page. Each gives a new one, so that undo is a list of old ones. It has no DOM.

import { buffer } from '#catalog';
import { readGoal } from '#engine';
import { mirrored, twinned } from '../../lib/board/index.js';
import { cellsOf, FUMEN_ROWS, settled } from '../../lib/fumen/index.js';
import { isOneOf } from '../../lib/values/index.js';

/** @import { Piece } from '#engine' */
/** @import { FumenPage, Operation } from '../../lib/fumen/index.js' */
/** @import { PlannedTile } from '../../lib/puzzle/index.js' */

export const COLUMNS = buffer.width;
const ROTATIONS = /** @type {const} */ (['spawn', 'right', 'reverse', 'left']);

/** @type {FumenPage} */
export const BLANK = { board: '', caption: '', hold: '', queue: '', goal: '' };

/**
 * @param {FumenPage} page
 * @param {boolean} [withPiece]
 * @returns {string[][]} Every row, from the floor up.
 */
export function gridOf({ board, piece }, withPiece = true) {
  const rows = board.split('/').reverse();
  const grid = Array.from({ length: FUMEN_ROWS }, (_, y) => [...(rows[y] || '.'.repeat(COLUMNS))]);
  if (piece && withPiece) for (const [x, y] of cellsOf(piece)) grid[y][x] = piece.type;
  return grid;
}

/**
 * Painting on its piece makes that part of the board.
 * @type {(page: FumenPage, cell: number[], letter: string) => FumenPage}
 */
export function painted(page, [x, y], letter) {
  const isOnPiece = page.piece && cellsOf(page.piece).some((cell) => cell[0] === x && cell[1] === y);
  const grid = gridOf(page, Boolean(isOnPiece));
  grid[y][x] = letter;
  const rows = grid.slice(0, grid.findLastIndex((row) => row.some((cell) => cell !== '.')) + 1);
  return {
    ...page,
    board: rows
      .reverse()
      .map((row) => row.join(''))
      .join('/'),
    piece: isOnPiece ? undefined : page.piece,
  };
}

/** @type {(type: Piece, cells: number[][]) => Operation | undefined} A piece turns about one of its own cells. */
const operationOf = (type, cells) =>
  ROTATIONS.flatMap((rotation) => cells.map(([x, y]) => ({ type, rotation, x, y }))).find(
    (piece) => `${cellsOf(piece).sort()}` === `${cells.toSorted()}`,
  );

/** @type {(page: FumenPage) => FumenPage} */
export function mirroredPage(page) {
  const { board, piece, hold, queue, kept } = page;
  const cells = piece ? cellsOf(piece).map(([x, y]) => [COLUMNS - 1 - x, y]) : [];
  return {
    ...page,
    board: mirrored(board),
    piece: piece && operationOf(/** @type {Piece} */ (twinned(piece.type)), cells),
    hold: twinned(hold),
    queue: twinned(queue),
    kept: kept && { ...kept, garbage: mirrored(kept.garbage) },
  };
}

/**
 * The page after it: its piece is locked and taken from the queue, and full rows go.
 * @type {(page: FumenPage) => FumenPage}
 */
export function following(page) {
  const { piece, hold, queue } = page;
  const next = { ...BLANK, board: settled(page, true), hold, queue };
  if (!piece) return next;
  if (piece.type === queue[0]) return { ...next, queue: queue.slice(1) };
  if (piece.type === hold) return { ...next, hold: queue.slice(0, 1), queue: queue.slice(1) };
  return piece.type === queue[1] && !hold ? { ...next, hold: queue[0], queue: queue.slice(2) } : next;
}

/**
 * @param {FumenPage} page
 * @param {PlannedTile[]} tiles The solution of the page's puzzle.
 * @param {number} floor The cell buffer's lowest row.
 * @returns {FumenPage[]} One for each piece.
 */
export function solutionPages(page, tiles, floor) {
  let next = { ...following({ ...page, piece: undefined }), queue: page.queue || (page.piece?.type ?? '') };
  /** The tiles' rows that haven't been cleared, from the floor up. */
  let rows = Array.from({ length: 4 * FUMEN_ROWS }, (_, y) => floor - y);
  return tiles.map(({ piece = 'I', cells }) => {
    // A goal that adds up would ask for too much once part of it is done.
    const isBegun = rows.length < 4 * FUMEN_ROWS && isOneOf(['lines', 'attack', 'combo'], readGoal(page.goal)?.kind);
    const placed = {
      ...next,
      goal: isBegun ? '' : page.goal,
      piece: operationOf(
        piece,
        cells.map(([x, y]) => [x, rows.indexOf(y)]),
      ),
    };
    const grid = gridOf(placed);
    rows = rows.filter((_, y) => !grid[y] || grid[y].includes('.'));
    next = following(placed);
    return placed;
  });
}
