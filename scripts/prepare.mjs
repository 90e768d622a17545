// npm's `prepare`: builds for `npm pack` and for an install from git, but not for the checkout's own install.

import { isOwnInstall } from './tools.mjs';

if (!isOwnInstall(process.env)) await import('./build.mjs');
