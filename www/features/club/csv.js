// A club's ranking as a file for a spreadsheet.

import { gameLabel } from '../../lib/games/index.js';
import { entryName, exclusionWords } from './entries.js';

/** @import { ClubTable } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { PastedLink, Played } from './entries.js' */

const COLUMNS = ['place', 'name', 'game', 'seed', 'status', 'seconds', 'score', 'lines', 'pieces', 'note'];

/**
 * @param {string | number} cell A spreadsheet runs text that begins as a formula does, unless an apostrophe comes
 *   first.
 */
const csvCell = (cell) =>
  typeof cell === 'number' ? cell : `"${cell.replace(/^[\s=+\-@＝＋－＠]|^[\d.,]/, "'$&").replaceAll('"', '""')}"`;

/** @param {(string | number)[][]} rows The text begins with the mark by which Excel knows UTF-8. */
export const toCsv = (rows) => `\ufeff${rows.map((row) => `${row.map(csvCell)}\r\n`).join('')}`;

/** @type {(played: Played, t: Translate) => (string | number)[]} */
function figuresIn({ setup: { options }, status, time, score, lines, pieces }, t) {
  return [gameLabel(options, t), options.seed, status, time / 1000, score, lines, pieces];
}

/** @type {(table: ClubTable, entries: PastedLink[], t: Translate) => string} */
export function csvOf({ ranked, excluded }, entries, t) {
  /** @type {(entry: PastedLink, place: number | string, note: string) => (string | number)[]} */
  const row = (entry, place, note) => [
    place,
    entryName(entry, t),
    ...(entry.played ? figuresIn(entry.played, t) : Array(7).fill('')),
    note,
  ];
  return toCsv([
    COLUMNS,
    ...ranked.map(({ index, place }) => row(entries[index], place, '')),
    ...excluded.map((each) => row(entries[each.index], '', exclusionWords(each, entries, t))),
  ]);
}
