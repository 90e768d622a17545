// `npm start`: builds, then serves dist/ and the rooms on PORT, or 4404, or any free port. Its flags are the server's.
// Not a common port: the offline cache would answer for whatever is served there next.

import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { serve } from './serve.mjs';
import { buildServer } from './server.mjs';
import { ensureWasmTarget, ROOT } from './tools.mjs';

const flags = process.argv.slice(2);
const isForCluster = [...flags, `${process.env.FOURFALL_DATABASE}`].some((flag) =>
  /^--redis|postgres(ql)?:/.test(flag),
);
// This can change which Rust is used, so it comes before either build.
ensureWasmTarget();
const [program] = await Promise.all([buildServer('quick', isForCluster), import('./build.mjs')]);

const wanted = Number(process.env.PORT ?? 4404);
const trial = await serve(() => ({}), wanted).catch(() => {});
trial?.close();
const env = { ...process.env, PORT: `${trial ? wanted : 0}` };
const server = spawn(program, ['--page', join(ROOT, 'dist'), ...flags], { stdio: 'inherit', env });
// On Windows the server hears Ctrl+C by itself, and any signal from here would kill it.
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM']))
  process.on(signal, () => process.platform === 'win32' || server.kill(signal));
server.on('exit', (status) => process.exit(status ?? 1));
