// `npm start`: builds, then serves dist/ and the rooms on PORT, or 4404, or any free port. Its flags are the server's.
// Not a common port: the offline cache would answer for whatever is served there next.

import './build.mjs';
import { serve } from './serve.mjs';
import { ensurePackages } from './tools.mjs';

ensurePackages('server');
const wanted = Number(process.env.PORT ?? 4404);
const trial = await serve(() => ({}), wanted).catch(() => {});
trial?.close();
process.env.PORT = `${trial ? wanted : 0}`;
process.argv.push('--page');
await import('../server/main.js');
