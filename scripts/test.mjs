// `npm test`: Rust natively, the page's units in Node, Rust in Chrome and Firefox, then the built site in Chromium.

import './build.mjs';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChrome, ensureFirefox, ensureWasmPack, npmTool, ROOT, run, say } from './tools.mjs';

/** @param {string} browser */
function testInBrowser(browser) {
  say(`wasm-pack test in ${browser}`);
  const args = ['test', '--headless', `--${browser}`, '--mode', 'no-install'];
  const log = `${run('wasm-pack', args, { stdio: [0, 'pipe', 2] }).stdout}`;
  console.log(log);
  // A suite that isn't marked for the browser is skipped, and that exits 0.
  if (/test result: ok\. [1-9]/.test(log)) return;
  say(`no test ran in ${browser}`);
  process.exit(1);
}

ensureWasmPack();
const [noChrome, noFirefox] = [ensureChrome(), ensureFirefox()];

say('cargo test');
run('cargo', ['test', '--features', 'cli'], { stdio: 'inherit' });
say('node --test');
const units = readdirSync(join(ROOT, 'tests/unit')).filter((name) => name.endsWith('.test.js'));
run(process.execPath, ['--test', ...units.map((name) => join('tests/unit', name))], { stdio: 'inherit' });
if (!noChrome) testInBrowser('chrome');
if (!noFirefox) testInBrowser('firefox');
if (!noChrome) run(...npmTool('playwright', 'test'), { stdio: 'inherit' });

for (const advice of [noChrome, noFirefox].filter(Boolean)) {
  say(`Some tests did not run. ${advice}`);
  process.exitCode = 1;
}
