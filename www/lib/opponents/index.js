// The bots as characters.

export { Face } from './face.jsx';

/** @typedef {import('./face.jsx').Mood} Mood */
