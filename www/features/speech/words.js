// The field in words, for screen readers. Columns count from 1 at the left.

import { buffer } from '#catalog';
import { FALLING, GHOST } from '../../core/paint/sprites.js';

/** @import { Game } from '#engine' */
/** @import { Translate } from '../../core/types.js' */

/**
 * @param {Game} game
 * @param {Translate} t
 * @param {boolean} withShape Adds the columns of each of its rows, which tells how it is turned.
 */
export function describePiece(game, t, withShape) {
  const [cells, { width }] = [game.cells(), game];
  /** @type {number[][]} */
  const rows = [];
  let code = 0;
  for (let index = 0; index < cells.length; index++) {
    if (!(cells[index] & FALLING)) continue;
    code = cells[index] & ~FALLING;
    const y = Math.floor(index / width);
    rows[y] = [...(rows[y] ?? []), (index % width) + 1];
  }
  if (!code) return '';
  /** @param {number[]} columns */
  const span = (columns) => {
    const [from, to] = [Math.min(...columns), Math.max(...columns)];
    return from === to ? `${from}` : t('speech.span', { from, to });
  };
  const place = t('speech.piece', { piece: buffer.letters[code], columns: span(rows.flat()) });
  const spans = rows.filter(Boolean).map(span);
  return withShape && new Set(spans).size > 1 ? `${place}. ${t('speech.shape', { rows: spans.join('; ') })}` : place;
}

/**
 * @param {Game} game
 * @param {Translate} t
 */
export function describeStack(game, t) {
  const [cells, { width, height }] = [game.cells(), game];
  const columns = Array.from({ length: width }, (_, x) => {
    const filled = Array.from({ length: height }, (_, up) => {
      const cell = cells[(height - 1 - up) * width + x];
      return cell > 0 && !(cell & (FALLING | GHOST));
    });
    const top = filled.lastIndexOf(true) + 1;
    return { top, gaps: filled.slice(0, top).includes(false) };
  });
  const holes = columns.flatMap(({ gaps }, x) => (gaps ? [x + 1] : []));
  return [
    t('speech.heights', { heights: columns.map(({ top }) => top).join(', ') }),
    holes.length ? t('speech.holes', { columns: holes.join(', ') }) : t('speech.noHoles'),
    game.hold && `${t('figure.hold')} ${game.hold}`,
    game.next && `${t('figure.next')} ${[...game.next].join(', ')}`,
  ]
    .filter(Boolean)
    .join('. ');
}
