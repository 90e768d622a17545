// `npm run check`: a quick check for between commits. It leaves out clippy, the server's edge and most of the browser tests.

import './build.mjs';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { npmTool, ROOT, run, say } from './tools.mjs';

const units = readdirSync(join(ROOT, 'tests/unit')).filter((name) => name.endsWith('.test.js'));

/** @type {[string, string[]][]} */
const CHECKS = [
  ['cargo', ['fmt', '--check']],
  npmTool('biome', 'ci', '--error-on-warnings'),
  npmTool('tsc'),
  // The bot's and the coach's tests play thousands of pieces, and take most of Rust's time.
  [
    'cargo',
    [
      'test',
      '--quiet',
      '--features',
      'cli,server',
      '--lib',
      '--',
      '--skip',
      'bot::',
      '--skip',
      'coach::',
      '--skip',
      'room::tests::seeded',
    ],
  ],
  [process.execPath, ['--test', '--test-reporter=dot', ...units.map((name) => join('tests/unit', name))]],
  npmTool('playwright', 'test', '--grep', '@quick'),
];

for (const [command, args] of CHECKS) {
  say(`${command} ${args.slice(0, 6).join(' ')}`);
  run(command, args, { stdio: 'inherit' });
}
