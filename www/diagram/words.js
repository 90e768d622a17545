// The language of a diagram: its page's, or else the reader's.

import { filledIn, languageFor } from '../app/locales/tags.js';
import strings from './strings.js';

/** @typedef {((key: string, values?: Record<string, string | number>) => string) & { language: string }} Words */

/** @type {(element: Element) => Words} */
export function wordsFor(element) {
  const language = languageFor([element.closest('[lang]')?.getAttribute('lang') ?? '', ...navigator.languages]);
  /** @type {Record<string, string>} */
  const table = Object(strings)[language];
  return Object.assign((key = '', values = {}) => filledIn(table[key], values), { language });
}
