// Positions to and from fumen, the community's format. Loaded only when one is used.

import { decoder, encoder, Field } from 'tetris-fumen';
import { fault } from '../fault.js';

/** @import { Options, Piece } from '../../types/engine.js' */

const FUMEN_ROWS = 23;
/** The convention for hold, the piece in play and the queue, in a page's comment. */
const QUIZ = /^#Q=\[(\w?)\]\((\w?)\)((?:[ILOZTJS]+(?![a-z]) ?)*)/i;

/**
 * The first page's position.
 * @param {string} text A fumen and nothing else.
 * @returns {Options}
 */
export function fromFumen(text) {
  try {
    const [{ field, comment, operation }] = decoder.decode(text);
    field.clearLine();
    const [, hold = '', current = operation?.type ?? '', next = ''] =
      QUIZ.exec(comment.trim().replace(/\s*([=[\]()])\s*/g, '$1')) ?? [];
    const board = field.str({ reduced: true, garbage: false, separator: '/' }) || '_'.repeat(10);
    const queue = current + next.replaceAll(' ', '');
    return { board, ...(queue && { queue }), ...(hold && { hold: /** @type {Piece} */ (hold.toUpperCase()) }) };
  } catch (error) {
    throw fault('fumen', `the fumen can't be read: ${Object(error).message}`);
  }
}

/** @param {Options} position */
export function toFumen({ board = [], hold, queue = '' }) {
  const cells = [board].flat().slice(-FUMEN_ROWS).join('').replaceAll('.', '_').replaceAll('#', 'X');
  const pieces = queue.replace(/\d/g, '').slice(0, 100);
  const comment = `#Q=[${hold ?? ''}](${pieces.slice(0, 1)})${pieces.slice(1)}`;
  return encoder.encode([{ field: cells ? Field.create(cells) : Field.create(), comment }]);
}
