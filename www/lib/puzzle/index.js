// Following and finding a puzzle's solution. It has no DOM.

export { loadCollection } from './load-collection.js';
export { Plan, perform } from './plan.js';
export { solveFromStart, startOf, tilesIn, whyUnsolved } from './solving.js';

/** @typedef {import('./plan.js').PlannedTile} PlannedTile */
