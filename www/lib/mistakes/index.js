// The player's own mistakes, as puzzles that come back.

export { mistakesAt } from './due.js';
export { gatherMistakes } from './gathering.js';
