// The element's English strings, once the features' file has been loaded.

import { readFileSync } from 'node:fs';

const read = (part) => JSON.parse(readFileSync(new URL(`../../www/locales/en/${part}.json`, import.meta.url), 'utf8'));

export const ENGLISH = { ...read('start'), ...read('features') };
