// `npm run release`: writes an archive of the server with its game, and one of the game alone, to release/.

import './build.mjs';
import { join } from 'node:path';
import { writeArchives } from './archives.mjs';
import { buildServer } from './server.mjs';
import { ROOT, say } from './tools.mjs';

const archives = writeArchives(await buildServer('release'), join(ROOT, 'release'));
for (const path of Object.values(archives)) say(`wrote ${path}`);
