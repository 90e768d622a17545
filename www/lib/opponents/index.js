// The bots as characters.

export { Face } from './face.jsx';
export { portraitOf } from './portrait.jsx';

/** @typedef {import('./face.jsx').Mood} Mood */
