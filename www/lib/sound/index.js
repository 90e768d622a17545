// The notes that the game plays.

export { CUES, cuesOf } from './cues.js';
export { barOf, Music } from './music.js';
export { gainOf, playNotes, schedule, tuneUp } from './notes.js';
