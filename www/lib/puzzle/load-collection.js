// Fetches the rated puzzles when they are first wanted.

import { script } from '../loading/index.js';

export const loadCollection = script(async () => (await import('./collection.js')).default);
