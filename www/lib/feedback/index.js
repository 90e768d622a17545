// The effects, sound and vibration with which a stage answers its game.

export { clearName, clearWords } from './callouts.js';
export { Feedback } from './feedback.js';

/** @typedef {import('./backdrop.js').Mood} Mood */
