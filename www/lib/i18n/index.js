// Languages, and the strings in them.

export { FIRST_LANGUAGE, filledIn, languageFor } from './filling.js';
export { Translator } from './translate.js';

/** @typedef {import('./filling.js').Strings} Strings */
