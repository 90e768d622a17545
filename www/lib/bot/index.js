// The way to ask the bot and the coach, and to let the bot play.

export { Bot } from './client.js';
export { driveBot } from './driver.js';
export { reviewOf } from './reviews.js';

/** @typedef {import('./client.js').Answers} Answers */
/** @typedef {import('./client.js').OnProgress} OnProgress */
/** @typedef {import('./driver.js').PlanOrderer} PlanOrderer */
/** @typedef {import('./reviews.js').ReviewSources} ReviewSources */
