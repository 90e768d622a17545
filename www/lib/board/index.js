// Boards as text, shapes made of cells, and the size of a puzzle's well.

export { bufferOf, codeOf, codesOf, contour, isSamePlace, mirrored, twinned } from './board.js';
export { previewsOf } from './previews.js';
export { wellFor } from './well.js';
export { WORD_MARK } from './word-mark.js';
