// Which of our languages a tag asks for, and a string's blanks.

/** @param {string} tag */
function supported(tag) {
  if (/^zh\b/i.test(tag)) return /hant|^zh-(tw|hk|mo)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
  return ['en', 'ja'].find((language) => language === tag.toLowerCase().split('-')[0]);
}

/** @param {string[]} wishes Language tags, best first. English if none is known. */
export const languageFor = (wishes) => wishes.map(supported).find(Boolean) ?? 'en';

/** @type {(text: string, values: Record<string, string | number>) => string} */
export const filledIn = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
