// The bots as characters.

export { Face } from './face.jsx';
export { useNextOpponent } from './next-opponent.js';
export { portraitOf } from './portrait.jsx';

/** @typedef {import('./face.jsx').Mood} Mood */
