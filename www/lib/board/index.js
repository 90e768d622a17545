// Boards as text, shapes made of cells, and the size of a puzzle's well.

export { codeOf, codesOf, contour, isSamePlace, mirrored, twinned } from './board.js';
export { previewsOf } from './previews.js';
export { wellFor } from './well.js';
