// A table as a file for a spreadsheet. `server/src/api/csv.rs` guards a contest's names in the same way.

/**
 * A spreadsheet runs text that begins as a formula does, and turns some into numbers, unless an apostrophe comes first.
 * One that splits at semicolons begins a cell after each, whatever the quotes.
 */
const RISKY_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠.,\d])/g;

/** @param {string | number} cell */
const csvCell = (cell) =>
  typeof cell === 'number' ? cell : `"${cell.replace(RISKY_START, "'").replaceAll('"', '""')}"`;

/** @param {(string | number)[][]} rows The text begins with the mark by which Excel knows UTF-8. */
export const toCsv = (rows) => `\ufeff${rows.map((row) => `${row.map(csvCell)}\r\n`).join('')}`;
