// The language of a diagram: its page's, or else the reader's.

import strings from '#locales/all/diagram';
import { filledIn, languageFor } from '../lib/i18n/index.js';

/** @typedef {((key: string, values?: Record<string, string | number>) => string) & { language: string }} Words */

/** @type {(element: Element) => Words} */
export function wordsFor(element) {
  const language = languageFor([element.closest('[lang]')?.getAttribute('lang') ?? '', ...navigator.languages]);
  return Object.assign((key = '', values = {}) => filledIn(strings[language][key], values, language), { language });
}
