// The compiler holds the features to the shell's contract.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { npmTool, ROOT } from '../../scripts/tools.mjs';

// A line of `types/calls.js` that is marked as wrong is itself an error if the compiler accepts it.
test('a wrong action name, a wrong subject and a wrong brief are each refused by tsc', () => {
  const [command, args] = npmTool('tsc', '--project', 'tests/unit/types', '--listFiles');
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: ROOT, encoding: 'utf8' });
  assert.deepEqual([stdout.match(/^.*error TS.*$/gm), stderr, status], [null, '', 0]);
  assert.match(stdout, /types\/calls\.js$/m);
});
