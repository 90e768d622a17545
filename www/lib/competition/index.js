// The page's side of boards, contests and ratings: calls to the server, the player's key, and results that wait. It has no DOM.

export { attemptOf } from './attempt.js';
export { boardChoices, standardBoards } from './boards.js';
export { Competition, competitionOf } from './competition.js';
export { isPassing } from './request.js';

/** @typedef {import('./outbox.js').Post} Post */
/** @typedef {import('./attempt.js').Attempt} Attempt */
