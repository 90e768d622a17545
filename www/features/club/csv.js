// A club's ranking as a file for a spreadsheet.

import { toCsv } from '../../lib/csv/index.js';
import { gameLabel } from '../../lib/games/index.js';
import { entryName, exclusionWords } from './entries.js';

/** @import { ClubTable } from '#engine' */
/** @import { Translate } from '../../core/types.js' */
/** @import { PastedLink, Played } from './entries.js' */

const COLUMNS = ['place', 'name', 'game', 'seed', 'status', 'seconds', 'score', 'lines', 'pieces', 'note'];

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
