// What a diagram's attributes come to. It has no DOM, and needs no engine.

import { goals } from '#catalog';
import { wellFor } from '../lib/board/index.js';
import { fault } from '../lib/faults/index.js';
import { FUMEN_ROWS, positionOf, readPages, settled } from '../lib/fumen/index.js';

/** @import { FumenPage } from '../lib/fumen/index.js' */

/** @typedef {Partial<Record<'fumen' | 'board' | 'hold' | 'queue' | 'goal' | 'caption', string>>} Attributes */

const COLUMNS = 10;
/** Try it takes its pieces from this many pages, so that a page turn costs the same in a fumen of any length. */
const MOST_PAGES_AHEAD = 100;
/** Other ways to write a cell. A test holds them to the engine's. */
const SPELLINGS = { '.': '_0-·□⬛', '#': 'XG1■█🟫', Z: '🟥', J: '🟦', L: '🟧', O: '🟨', S: '🟩', T: '🟪' };

/** @param {string} goal */
function isGoal(goal) {
  const [, name = '', count] = /^(\w+)(?::(\d+))?$/.exec(goal) ?? [];
  const [, most] = Object.entries(goals).find(([kind]) => kind.toLowerCase() === name.toLowerCase()) ?? [];
  return most ? Number(count) >= 1 && Number(count) <= most : most === 0 && !count;
}

/** @type {(message: string) => never} */
function refuse(message) {
  throw fault('invalid', message);
}

/**
 * Over a row with dashes for its empty cells, a line of them is a row.
 * @type {(line: string, below?: string) => boolean}
 */
const isFrame = (line, below = '') =>
  /^[-+=>─-╿|\s]+$/.test(line) && !(line.match(/[-+]/g)?.join('') === '-'.repeat(COLUMNS) && below.includes('-'));

/** @param {string} text Drawn as for the game. */
export function readBoard(text) {
  const white = text.includes('⬛') ? '#' : '.';
  const rows = text
    .normalize('NFKC')
    .replaceAll('\ufe0f', '')
    .replace(/[│┃║]/g, '|')
    .split(/\r\n?|\n/)
    .filter((line, at, lines) => !isFrame(line, lines[at + 1]))
    .join('\n')
    .replace(/\|([^|\n]{10})\|/g, (_, cells) => ` ${cells.replaceAll(' ', '.')} `)
    .replaceAll('|', '')
    .split(/[\s/,]+/)
    .filter(Boolean);
  if (rows.length > FUMEN_ROWS) refuse(`board must be at most ${FUMEN_ROWS} rows`);
  const read = rows.map((row, index) => {
    const cells = [...row.toUpperCase()].map((mark) => {
      const [letter = mark === '⬜' ? white : mark] =
        Object.entries(SPELLINGS).find(([, marks]) => marks.includes(mark)) ?? [];
      return /[.#ILOZTJS]/.test(letter)
        ? letter
        : refuse(`board row ${index + 1} has "${mark}"; use . or _ for empty, and X, # or a piece's letter for filled`);
    });
    return cells.length === COLUMNS
      ? cells.join('')
      : refuse(`board row ${index + 1} has ${cells.length} cells, and needs ${COLUMNS}`);
  });
  return read.join('/');
}

/** @type {(name: string, text: string) => string} */
function piecesIn(name, text) {
  const letters = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s,/]/g, '');
  const [stray] = /[^ILOZTJS]/u.exec(letters) ?? [];
  return stray ? refuse(`${name} has "${stray}"; use I, L, O, Z, T, J or S`) : letters;
}

/** @type {(attributes: Attributes) => FumenPage[]} All but the picture's own attributes are the first page's. */
export function pagesOf({ fumen, board, ...own }) {
  const drawn = fumen ?? board ?? refuse('a diagram needs a fumen or a board');
  const [first, ...rest] =
    fumen || /@|%40/.test(drawn)
      ? readPages(drawn)
      : [{ board: readBoard(drawn), caption: '', hold: '', queue: '', goal: '' }];
  const { hold, queue, goal, caption } = { ...first, ...own };
  const pages = [
    { ...first, caption, hold: piecesIn('hold', hold), queue: piecesIn('queue', queue), goal: goal.replace(/\s/g, '') },
    ...rest,
  ];
  if (pages[0].hold.length > 1) refuse(`hold must be one piece, not "${hold}"`);
  const wrong = pages.find((page) => page.goal && !isGoal(page.goal));
  if (wrong)
    refuse(`goal must be lines:N, quad, spin:N (1 to 3), allClear, combo:N, attack:N or dig, not "${wrong.goal}"`);
  if (own.goal && !trialOf(pages, 0)) refuse('goal needs a queue of pieces to meet it with');
  return pages;
}

/**
 * The pieces that they lock, for as long as each page goes on from the one before.
 * @type {(pages: FumenPage[], first: number) => string}
 */
function placedFrom(pages, first) {
  let placed = '';
  for (let at = first; at < Math.min(pages.length, first + MOST_PAGES_AHEAD); at++) {
    const [page, next] = [pages[at], pages[at + 1]];
    const isLocked = page.kept?.flags.lock !== false;
    const isLast = !next || settled(next) !== settled(page, isLocked);
    // A piece that is shown moving counts once.
    if (isLocked || isLast) placed += page.piece?.type ?? '';
    if (isLast) break;
  }
  return placed;
}

/**
 * @param {FumenPage[]} pages
 * @param {number} at
 * @returns {Record<string, string> | undefined} The game's attributes for trying a page, if it has pieces to try.
 */
export function trialOf(pages, at) {
  const page = pages[at];
  const queue = page.queue || (page.hold ? '' : placedFrom(pages, at));
  if (!queue && !page.hold) return undefined;
  const position = positionOf({ ...page, queue, piece: undefined });
  // Without a goal it is zen, whose hints need the usual well.
  const rules = page.goal && { rules: JSON.stringify(wellFor(`${position.board}`.split('/').length)) };
  return { .../** @type {Record<string, string>} */ (position), ...rules };
}
