// npm's `prepare`: builds for `npm pack` and for an install from git, but not for the checkout's own install.

import { realpathSync } from 'node:fs';
import { ROOT } from './tools.mjs';

const { npm_command: command = '', npm_config_local_prefix: project = ROOT } = process.env;
const ownInstall = !['pack', 'publish'].includes(command) && realpathSync(project) === realpathSync(ROOT);
if (!ownInstall) await import('./build.mjs');
