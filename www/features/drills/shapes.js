// The openers and the all-clear setups. In a picture, capitals are the first bag, small letters the second, and
// digits T-spins; rows are drawn as if none cleared. Progress is stored by these names.

/**
 * @typedef {object} Opener
 * @property {import('../../types/engine.js').Goal} goal
 * @property {number} more The pieces dealt after the first bag.
 * @property {string[]} pictures The usual one first. Each is also tried mirrored.
 */

/** @type {Record<string, Opener>} The easiest first. */
export const OPENERS = {
  tki: {
    goal: 'spin:2',
    more: 0,
    pictures: [
      '...JJJ..../L..ZZJS.../L111ZZSSOO/LL1IIIISOO',
      '.......J../L..ZZ.SJJJ/L111ZZSSOO/LL1IIIISOO',
      '...SZZ..../L..SSZZ.../L111SJJJOO/LL1IIIIJOO',
    ],
  },
  mko: { goal: 'spin:2', more: 4, pictures: ['S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI'] },
  albatross: { goal: 'spin:2', more: 0, pictures: ['...ZZ....I/S111ZZJJJI/SS1OOLLLJI/.S.OOL...I'] },
  pco: { goal: 'allClear', more: 4, pictures: ['LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT'] },
  grace: { goal: 'allClear', more: 4, pictures: ['LLLJJJ..../LZOOSJ..../ZZOOSS..../ZIIIIS....'] },
  hachispin: {
    goal: 'attack:9',
    more: 7,
    pictures: ['jj.....i../j....ssioo/j2zzssZioo/I22zzZZill/I2JJJZ111l/ILLLJOO1SS/IL...OOSSl'],
  },
  dt: {
    goal: 'attack:11',
    more: 8,
    pictures: ['..s......i/..ss..z..i/...s.zz..i/jj2oozTlli/j22ooTTTlI/j111SSZZlI/OO1SSLJZZI/OO2LLLJJJI'],
  },
};

/** @type {Record<string, { board: string, hold?: import('../../types/engine.js').Piece }>} Each after its first bag. */
export const SETUPS = {
  pcoHeld: { board: OPENERS.pco.pictures[0], hold: 'I' },
  pcoPlaced: { board: 'LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT' },
  graceHeld: { board: OPENERS.grace.pictures[0], hold: 'T' },
};

/** @param {string} picture Gives its first bag alone, as a board. */
export const firstBagOf = (picture) =>
  picture
    .replace(/[a-z2]/g, '.')
    .replace(/1/g, 'T')
    .replace(/^(\.{10}\/)+/, '');
