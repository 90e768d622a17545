// The page's reader of pasted text, in Node.

import '../../scripts/engine.mjs';

globalThis.READER_WASM = new URL('../../build/reader/fourfall_bg.wasm', import.meta.url).href;

export { readAll, readPasted } from '../../www/lib/share/read.js';
