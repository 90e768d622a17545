// Chooses a language, and turns one of its strings into words.

import { LANGUAGES } from '../../locales/index.js';

/** @typedef {string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>)} Phrase */
/** @typedef {Record<string, Phrase>} Strings */
/** @typedef {Record<string, string | number>} Values */

export const FIRST_LANGUAGE = 'en';

/** @param {string} tag */
const languageOf = (tag) => Object.keys(LANGUAGES).find((language) => LANGUAGES[language].tags.test(tag));

/** @param {readonly string[]} wishes Language tags, best first. English is the answer if none is known. */
export const languageFor = (wishes) => wishes.map(languageOf).find(Boolean) ?? FIRST_LANGUAGE;

/**
 * Fills in a phrase's `{names}`. A phrase with plural forms takes its form from the value `count`, or else from `n`.
 * @type {(phrase: Phrase, values: Values, language: string) => string}
 */
export function filledIn(phrase, values, language) {
  const form = () => new Intl.PluralRules(language).select(Number(values.count ?? values.n));
  const text = typeof phrase === 'string' ? phrase : (phrase[form()] ?? phrase.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
}
