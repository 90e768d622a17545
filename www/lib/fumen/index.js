// Pages to and from fumen, the community's format. Loaded only when one is used, and the diagram has it too.

import { decoder, encoder, Field, Mino } from 'tetris-fumen';
import { Buffer } from 'tetris-fumen/lib/buffer.js';
import { fault, messageOf } from '../faults/index.js';

/** @import { Options, Piece } from '#engine' */

/** @typedef {{ type: Piece, rotation: 'spawn' | 'right' | 'reverse' | 'left', x: number, y: number }} Operation */

/**
 * @typedef {object} FumenPage
 * @property {string} board As the option, though a row may be full.
 * @property {Operation} [piece] The one that is being placed.
 * @property {string} caption
 * @property {string} hold
 * @property {string} queue The pieces to come, from the one in play on.
 * @property {string} goal
 * @property {{ garbage: string, flags: Record<string, boolean> }} [kept] What only other programs show.
 */

export const FUMEN_ROWS = 23;
const EMPTY_ROW = '_'.repeat(10);
/** Escaped. The format has twelve bits for a comment's length. */
const MAX_COMMENT = 4095;
/** The convention for hold, the piece in play and the queue, at the start of a page's comment. */
const QUIZ = /^\s*#Q\s*=\s*\[\s*([ILOZTJS]?)\s*\]\s*\(\s*([ILOZTJS]?)\s*\)\s*((?:[ILOZTJS]+(?![a-z]) ?)*);?/i;
/** Fourfall writes a puzzle's goal at the end of the comment. */
const GOAL = /\s*#Goal=(\S+)\s*$/i;

/** This sign has an unseen mark, so that a caption isn't taken for a quiz or a goal. */
const PLAIN_SIGN = '#\u200b';

// The library takes each letter off the front of an array, which copies the array: 13 s for 10,000 drawn pages.
// Taken from the back of a reversed one, they cost nothing.
const { poll } = Buffer.prototype;
/** @type {WeakSet<number[]>} */
const reversed = new WeakSet();
Buffer.prototype.poll = function (count) {
  /** @type {number[]} */
  const values = Reflect.get(this, 'values');
  if (!reversed.has(values)) reversed.add(values.reverse());
  return poll.call({ values: values.splice(-count).reverse() }, count);
};

/** @param {string} text The fumen in it, if it is a link or has come through one. */
function fumenIn(text) {
  const plain = text.replace(/%([0-9a-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  const [, version, data = ''] = /[vmd](11[05])@([^#&]*)/i.exec(plain) ?? [];
  if (!version) throw new Error('it has no v115@ at its start');
  const [stray] = /[^A-Za-z0-9+/?\s]/u.exec(data) ?? [];
  if (stray) throw new Error(`it has "${stray}", which no fumen has`);
  return `v${version}@${data}`;
}

/** @param {string} comment */
function partsOf(comment) {
  const [quiz = '', hold = '', current = '', next = ''] = QUIZ.exec(comment) ?? [];
  const [mark = '', goal = ''] = GOAL.exec(comment) ?? [];
  const caption = comment
    .slice(quiz.length, comment.length - mark.length)
    .trim()
    .replaceAll(PLAIN_SIGN, '#');
  return { caption, hold: hold.toUpperCase(), queue: (current + next).replaceAll(' ', '').toUpperCase(), goal };
}

/** @param {string} text Any number of rows. */
const fieldOf = (text, garbage = EMPTY_ROW) =>
  Field.create(
    text.split('/').slice(-FUMEN_ROWS).join('').replaceAll('.', '_').replaceAll('#', 'X') || EMPTY_ROW,
    garbage,
  );

/** @param {Field} field */
const boardOf = (field) =>
  field.str({ reduced: true, garbage: false, separator: '/' }).replaceAll('_', '.').replaceAll('X', '#');

/** @type {(piece: Operation) => number[][]} Columns from the left, and rows from the floor. */
export const cellsOf = (piece) =>
  Mino.from(piece)
    .positions()
    .map(({ x, y }) => [x, y]);

/** @type {(fumen: string, most: number) => FumenPage[]} */
function decode(fumen, most) {
  try {
    const decoded = decoder.decode(fumen);
    return decoded.slice(0, most).map(({ field, operation, comment, flags: { quiz, ...flags }, refs }) => {
      const parts = partsOf(comment);
      // A quiz that goes on from an earlier page comes with its spaces taken out.
      const { caption } = partsOf(decoded[refs.comment ?? -1]?.comment ?? comment);
      if (caption.replace(/\s/g, '') === parts.caption) parts.caption = caption;
      const piece = operation && /** @type {Operation} */ ({ ...operation });
      return {
        board: boardOf(field),
        piece,
        ...parts,
        kept: { garbage: field.str({ reduced: true }).slice(-10) || EMPTY_ROW, flags },
      };
    });
  } catch {
    throw new Error('it is cut short or damaged');
  }
}

/**
 * @param {string} text A fumen, or a link to one.
 * @param {number} [most] Later pages aren't looked at.
 * @returns {FumenPage[]}
 */
export function readPages(text, most = Infinity) {
  try {
    const pages = decode(fumenIn(text), most);
    if (!pages.length) throw new Error('it has no pages');
    const isOutside = (/** @type {number[]} */ [x, y]) => x < 0 || x > 9 || y < 0 || y >= FUMEN_ROWS;
    const astray = pages.findIndex(({ piece }) => piece && cellsOf(piece).some(isOutside));
    if (astray >= 0) throw new Error(`page ${astray + 1} has a piece outside the field`);
    return pages;
  } catch (error) {
    throw fault('fumen', `the fumen can't be read: ${messageOf(error)}`);
  }
}

/**
 * Throws if a caption can't be written.
 * @param {FumenPage[]} pages
 * @param {number} [first] How many pages come before these, for that message.
 */
export function writePages(pages, first = 0) {
  const encoded = pages.map(({ board, piece, caption, hold, queue, goal, kept }, index) => {
    const quiz = hold || queue ? `#Q=[${hold}](${queue.slice(0, 1)})${queue.slice(1)}` : '';
    // One quiz may follow another.
    const isQuiz = quiz && /^#Q=\[[ILOZTJS]?\]\([ILOZTJS]\)/.test(caption);
    const plain = isQuiz ? caption : caption.trim().replace(/#(?=\s*Q\s*=|Goal=)/gi, PLAIN_SIGN);
    const comment = [quiz, [plain, goal && `#Goal=${goal}`].filter(Boolean).join(' ')].filter(Boolean).join(';');
    if (escape(comment).length > MAX_COMMENT)
      throw fault('invalid', `caption of page ${first + index + 1} is too long for a fumen`);
    return { field: fieldOf(board, kept?.garbage), operation: piece, comment, flags: { lock: true, ...kept?.flags } };
  });
  return encoder.encode(encoded);
}

/**
 * @param {FumenPage} page
 * @param {boolean} [isPlaced] Its piece is locked first.
 * @returns {string} Its board, once the full rows have gone.
 */
export function settled({ board, piece }, isPlaced) {
  const field = fieldOf(board);
  if (piece && isPlaced) field.fill(piece, true);
  field.clearLine();
  return boardOf(field);
}

/** @type {(page: FumenPage) => Options} */
export function positionOf(page) {
  const { hold, goal, queue, piece } = page;
  const given = Object.entries({ queue: queue || piece?.type, hold, goal }).filter(([, text]) => text);
  return { board: settled(page).replaceAll('.', '_').replaceAll('#', 'X') || EMPTY_ROW, ...Object.fromEntries(given) };
}

/** @param {Options} position */
export const toFumen = ({ board = [], hold, queue = '' }) =>
  writePages([
    {
      board: [board].flat().join('/'),
      caption: '',
      hold: hold ?? '',
      queue: queue.replace(/\d/g, '').slice(0, 100),
      goal: '',
    },
  ]);
