// Choosing and loading a language. English is built in; the others are fetched when wanted.

import { script } from '../fetching.js';
import en from './en.js';
import { filledIn, languageFor } from './tags.js';

/** @import { Fault, Feature, Strings } from '../types.js' */

/** @type {Record<string, [name: string, load: () => Promise<{ default: Record<string, string> }>]>} */
export const LANGUAGES = {
  en: ['English', async () => ({ default: en })],
  'zh-Hans': ['简体中文', script(() => import('./zh-Hans.js'))],
  'zh-Hant': ['繁體中文', script(() => import('./zh-Hant.js'))],
  ja: ['日本語', script(() => import('./ja.js'))],
};

/** @type {Strings} The app's, and those of every feature that has been loaded. */
const strings = Object.fromEntries(Object.keys(LANGUAGES).map((language) => [language, {}]));
Object.assign(strings.en, en);
const loaded = new Set(['en']);

/** @param {Strings} [added] */
export function addStrings(added = {}) {
  for (const [language, table] of Object.entries(added)) Object.assign(strings[language], table);
}

/** @type {Map<unknown, () => Promise<{ default: Strings }>>} */
const translations = new Map();

/** @param {Feature} feature Its buttons are shown before it is loaded, so their strings come with the language. */
export function addLabels({ labels = {}, translations: load }) {
  addStrings({ en: labels });
  if (load && !translations.has(load)) translations.set(load, script(load));
}

/** Text for one element. Setting its `language` changes what it gives from then on. */
export function createText() {
  /** @type {Record<string, Intl.NumberFormat>} */
  const formats = {};
  /** @param {string} key */
  const find = (key) => strings[t.language][key] ?? strings.en[key];
  /** @type {(key: string, values?: Record<string, string | number>) => string} */
  const text = (key, values = {}) => filledIn(find(key) ?? key, values);
  /** @type {AppText} */
  const t = Object.assign(text, {
    language: 'en',
    /** @param {number} value */
    number(value) {
      formats[t.language] ??= new Intl.NumberFormat(t.language);
      return formats[t.language].format(value);
    },
    /** @param {Fault} fault A fault without a string names its cause itself. */
    fault({ code, message }) {
      if (code !== 'invalid') return find(`fault.${code}`) ?? message;
      // The engine's message begins with what it refuses, and goes on in English.
      const [, option = ''] = /^(?:unknown option ")?([\w-]+)/.exec(message) ?? [];
      return t.language === 'en' ? message : (find(`fault.invalid.${option}`) ?? text('fault.option', { option }));
    },
  });
  return t;
}

/** @typedef {import('../../core/types.js').Text & { fault: (fault: Fault) => string }} AppText */

/**
 * @param {string[]} wishes Language tags, best first.
 * @returns {Promise<string>} English if none is known. Rejects if its files can't be had.
 */
export async function loadLanguage(wishes) {
  const language = languageFor(wishes);
  if (!loaded.has(language)) {
    const files = await Promise.all([
      LANGUAGES[language][1](),
      Promise.all([...translations.values()].map((load) => load())),
    ]);
    addStrings({ [language]: files[0].default });
    for (const labels of files[1]) addStrings(labels.default);
    loaded.add(language);
  }
  return language;
}
