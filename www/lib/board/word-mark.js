// The game's name, in blocks.

/** @type {Record<string, string>} Three blocks by five. */
const LETTERS = {
  F: '111100110100100',
  O: '111101101101111',
  U: '101101101101111',
  R: '111101110101101',
  A: '111101111101101',
  L: '100100100100111',
};
const LETTER_CODES = '42371655';

/** Each letter's cell codes, in rows of three. */
export const WORD_MARK = [...'FOURFALL'].map((letter, at) => LETTERS[letter].replaceAll('1', LETTER_CODES[at]));
