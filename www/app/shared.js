// The styles and strings that features share. Loaded with the first of them.

import { addStrings } from './locales/index.js';
import strings from './locales/shared.js';

export { default as css } from './styles/sheet.css';

addStrings(strings);
