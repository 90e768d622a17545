// Block art that a player can ask for.

import { BLOCK_STYLES } from './block-styles.js';

/** @import { Skin } from '../../core/paint/sprites.js' */

/** One mark for each of I L O Z T J S, on a 10 by 10 cell, unlike in shape so that hue isn't needed. */
const PATTERNS = [
  'M2 4.2h6v1.6H2z',
  'M3.4 5a1.6 1.6 0 1 0 0-.01z',
  'M2.4 2.4h5.2v5.2H2.4zM3.6 3.6v2.8h2.8V3.6z',
  'M2 3.2L3.2 2L8 6.8L6.8 8z',
  'M5 2.3L7.9 7.4H2.1z',
  'M4.3 2h1.4v2.3H8v1.4H5.7V8H4.3V5.7H2V4.3h2.3z',
  'M2 6.8L6.8 2L8 3.2L3.2 8z',
];

/** @type {(settings: { blocks: string, patterns: boolean }) => Pick<Skin, 'blocks' | 'pattern'>} */
export const artOf = ({ blocks, patterns }) => ({
  blocks: BLOCK_STYLES[blocks],
  pattern(pen, code) {
    if (!patterns || !PATTERNS[code - 1]) return;
    const { mark = '#000b', markEdge } = BLOCK_STYLES[blocks];
    const path = new Path2D(PATTERNS[code - 1]);
    if (markEdge) Object.assign(pen, { strokeStyle: markEdge, lineWidth: 0.8 }).stroke(path);
    Object.assign(pen, { fillStyle: mark }).fill(path, 'evenodd');
  },
});
