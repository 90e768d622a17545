// The languages. Each has a folder of its name beside this file, and a line here.

/** @type {Record<string, { name: string, tags: RegExp }>} Each with its own name, and the tags that ask for it. */
export const LANGUAGES = {
  en: { name: 'English', tags: /^en\b/i },
  es: { name: 'Español', tags: /^es\b/i },
  'zh-Hans': { name: '简体中文', tags: /^zh\b(?!-(hant|tw|hk|mo))/i },
  'zh-Hant': { name: '繁體中文', tags: /^zh-(hant|tw|hk|mo)/i },
  ja: { name: '日本語', tags: /^ja\b/i },
  ko: { name: '한국어', tags: /^ko\b/i },
};
