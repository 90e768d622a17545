// Builds `fourfall-server`.

import { join } from 'node:path';
import { runBeside, say, TARGET } from './tools.mjs';

/** @typedef {'quick' | 'release'} Profile The first builds in about a minute. The second is for hosting. */

/** @param {Profile} [profile] */
export const serverPath = (profile = 'quick') =>
  join(TARGET, profile, `fourfall-server${process.platform === 'win32' ? '.exe' : ''}`);

/**
 * @param {Profile} [profile]
 * @param {boolean} [isForCluster] It can use Redis and PostgreSQL.
 * @returns {Promise<string>} The program's path.
 */
export async function buildServer(profile = 'quick', isForCluster = true) {
  say('compiling the server');
  const flags = [
    '--package',
    'fourfall-server',
    '--profile',
    profile,
    ...(isForCluster ? [] : ['--no-default-features']),
  ];
  // Beside the page's build, which mostly uses one core, it takes the others.
  await runBeside('cargo', ['build', '--quiet', '--target-dir', TARGET, ...flags], true);
  return serverPath(profile);
}
