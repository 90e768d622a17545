// The styles and strings that features share. Loaded with the first of them.

import clears from './locales/clears.js';
import { addStrings } from './locales/index.js';
import strings from './locales/shared.js';

export { default as css } from './styles/sheet.css';

addStrings(strings);
addStrings(clears);
