// For a host's fumen, with its faults' strings. The features that share these load them as parts of their own.

import { addStrings } from '../locales/index.js';
import strings from '../locales/shared.js';

export { readFumen } from './read.js';

addStrings(strings);
