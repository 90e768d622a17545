// Choosing and loading a language. English is built in; the others are fetched when wanted.

import en from './en.js';

/** @typedef {Record<string, string>} Strings */

/** @type {Record<string, [name: string, load: () => Promise<{ default: Strings }>]>} */
export const LANGUAGES = {
  en: ['English', async () => ({ default: en })],
  'zh-Hans': ['简体中文', () => import('./zh-Hans.js')],
  'zh-Hant': ['繁體中文', () => import('./zh-Hant.js')],
  ja: ['日本語', () => import('./ja.js')],
};

/**
 * @param {string} language
 * @param {Strings} strings
 */
function makeText(language, strings) {
  /**
   * @param {string} key
   * @param {Record<string, string | number>} [values] For the string's `{names}`.
   */
  const t = (key, values = {}) => {
    const text = strings[key] ?? key;
    return text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
  };
  return Object.assign(t, {
    language,
    number: new Intl.NumberFormat(language).format,
    /** @param {{ code: string, message: string }} fault A fault without a string names its cause itself. */
    fault: ({ code, message }) => strings[`fault.${code}`] ?? message,
  });
}

/** @typedef {ReturnType<typeof makeText>} Text */

export const english = makeText('en', en);
const loaded = new Map([['en', english]]);

/** @param {string} tag */
function supported(tag) {
  if (/^zh\b/i.test(tag)) return /hant|^zh-(tw|hk|mo)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
  return ['en', 'ja'].find((language) => language === tag.toLowerCase().split('-')[0]);
}

/**
 * @param {string[]} wishes Language tags, best first.
 * @returns {Promise<Text>} English if none is known, or the file can't be had.
 */
export async function loadLanguage(wishes) {
  const language = wishes.map(supported).find(Boolean) ?? 'en';
  if (!loaded.has(language)) {
    const module = await LANGUAGES[language][1]().catch(() => {});
    if (module && !loaded.has(language)) loaded.set(language, makeText(language, module.default));
  }
  return loaded.get(language) ?? english;
}
