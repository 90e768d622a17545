// `npm start`: builds, then serves dist/ on PORT, or 4404, or any free port.
// Not a common port: the offline cache would answer for whatever is served there next.

import './build.mjs';
import { join } from 'node:path';
import { fileAnswer, serve } from './serve.mjs';
import { ROOT } from './tools.mjs';

/** @param {string} path */
const answer = (path) => fileAnswer(join(ROOT, 'dist'), path);
const { url } = await serve(answer, Number(process.env.PORT ?? 4404)).catch(() => serve(answer));
console.log(`\nFourfall is at ${url}\nExamples are at ${url}examples/\nCtrl+C stops it.`);
