// `wasm-pack build --target web`, as a Rust programmer would run it, and the minimal example on what it writes.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { fileAnswer, serve } from '../../scripts/serve.mjs';
import { findChrome, npmTool, ROOT } from '../../scripts/tools.mjs';

const folder = mkdtempSync(join(tmpdir(), 'fourfall-pkg-'));

before(() => {
  // With a wasm-opt at hand, wasm-pack downloads none.
  const env = { ...process.env, PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
  const flags = ['--target', 'web', '--mode', 'no-install', '--out-dir', join(folder, 'pkg')];
  execFileSync('wasm-pack', ['build', ...flags], { cwd: ROOT, env });
});

after(() => rmSync(folder, { recursive: true }));

test('it exports Game and verify, and nothing that only the page uses', async () => {
  const exported = Object.keys(await import(pathToFileURL(join(folder, 'pkg/fourfall.js'))));
  assert.deepEqual(exported, ['Game', 'default', 'initSync', 'verify']);
});

test('its declarations know the options and the results', () => {
  const program = `import { Game, verify } from './pkg/fourfall.js';
    const game = new Game({ mode: 'sprint', rules: { hold: false } });
    game.place(game.clone().placements()[0], 0);
    export const lines: number = verify(game.replay()).lines;
    // @ts-expect-error
    new Game({ mode: 'sprnt' });
    // @ts-expect-error
    game.keyDown('jump', 0);`;
  writeFileSync(join(folder, 'program.ts'), program);
  const compilerOptions = { strict: true, noEmit: true, module: 'preserve', target: 'esnext', types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['program.ts'] }));
  execFileSync(...npmTool('tsc', '--project', folder), { cwd: ROOT, stdio: 'inherit' });
});

test('the minimal example plays on it', async (t) => {
  const example = readFileSync(join(ROOT, 'www/examples/minimal.html'), 'utf8');
  writeFileSync(join(folder, 'index.html'), example.replace("'../engine.js'", "'./pkg/fourfall.js'"));
  const server = await serve((path) => fileAnswer(folder, path));
  const browser = await chromium.launch({ executablePath: findChrome() });
  t.after(() => browser.close().then(server.close));
  const page = await browser.newPage();
  await page.goto(server.url);
  await expect(page.locator('#status')).toContainText('score 0');
  await page.keyboard.press('Space');
  await expect(page.locator('#status')).toContainText(/score [34]\d/);
});
