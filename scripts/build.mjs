// `npm run build`: sets up what is missing and writes dist/.

import { ensureBuildTools, say } from './tools.mjs';
import { buildWasm } from './wasm.mjs';

ensureBuildTools();
await buildWasm();
// Imported now, since it needs packages that may only just have been installed.
await (await import('./site.mjs')).buildSite();
say('built dist/');
