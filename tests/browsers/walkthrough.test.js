// Follows `docs/walkthrough.md` as a reader would. Every file and command comes from that page's own code blocks.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { chromium, expect } from '@playwright/test';
import { fileAnswer, serve } from '../../scripts/serve.mjs';
import { CACHE, digest, findChrome, ROOT, TARGET } from '../../scripts/tools.mjs';

const MANUAL = readFileSync(join(ROOT, 'docs/walkthrough.md'), 'utf8').replaceAll('\r\n', '\n');
/** A block's `title` is the comment on its first line. A `text` block is what the block before it prints. */
const BLOCKS = [...MANUAL.matchAll(/^```(\w*)\n(.*?)^```$/gms)]
  .map(([, language, code]) => ({ language, code, title: /^(?:\/\/|#|<!--) (.+?)(?: -->)?\n/.exec(code)?.[1] }))
  .map((block, at, all) => ({ ...block, prints: all[at + 1]?.language === 'text' ? all[at + 1].code.trim() : '' }))
  .filter(({ language }) => language !== 'text');
const isForConsole = ({ title }) => title === "In the browser's console";

// Cargo knows a crate by its path, so with the same path and target folder each time, it compiles only what has changed.
// The folder is outside the checkout, or `cargo new` would add the crate to our workspace.
const HOME = join(CACHE, `walkthrough-${digest(ROOT).slice(0, 8)}`);
const SHELL = {
  shell: process.platform === 'win32' ? 'powershell.exe' : undefined,
  env: {
    ...process.env,
    CARGO_TARGET_DIR: join(TARGET, 'walkthrough'),
    // With a wasm-opt at hand, wasm-pack downloads none. The copied lock file names the wasm-bindgen that is at hand.
    PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  },
  encoding: 'utf8',
};

let cwd = HOME;

/** Returns what the command prints. */
function type(command) {
  if (!command.startsWith('cd ')) return execSync(command, { ...SHELL, cwd });
  cwd = join(cwd, command.slice('cd '.length));
  return '';
}

function follow({ language, code, title, prints }) {
  if (language === 'sh') {
    const printed = code.trim().split('\n').map(type).join('');
    assert.ok(printed.includes(prints), `${code}should print\n${prints}\nbut printed\n${printed}`);
  } else {
    assert.match(title ?? '', /^[\w/]+\.\w+$/, `this block doesn't name its file:\n${code}`);
    mkdirSync(dirname(join(cwd, title)), { recursive: true });
    writeFileSync(join(cwd, title), code);
  }
}

const removeHome = () => rmSync(HOME, { recursive: true, force: true });

before(() => {
  removeHome();
  mkdirSync(HOME, { recursive: true });
  symlinkSync(ROOT, join(HOME, 'fourfall'), 'junction');
});

after(removeHome);

test('its files build, its commands print what it says, and its own tests pass in Chrome', () => {
  for (const block of BLOCKS) if (!isForConsole(block)) follow(block);
  assert.ok(BLOCKS.some(({ code, prints }) => code.startsWith('wasm-pack test') && /ok\. [1-9]/.test(prints)));
});

/** The column and row of each block on the canvas. An empty cell is dark, and a ghost is translucent. */
const blocksOn = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const size = canvas.width / 10;
    const blocks = [];
    for (let row = 0; row < canvas.height / size; row++) {
      for (let column = 0; column < 10; column++) {
        const { data } = canvas.getContext('2d').getImageData((column + 0.5) * size, (row + 0.5) * size, 1, 1);
        if (data[3] === 255 && Math.max(...data.subarray(0, 3)) > 100) blocks.push({ column, row });
      }
    }
    return blocks;
  });

test('its page plays by real keys, and goes on painting after wasm memory has grown', async (t) => {
  const server = await serve((path) => fileAnswer(cwd, path));
  const browser = await chromium.launch({ executablePath: findChrome() });
  t.after(() => browser.close().then(server.close));
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const untilBlocks = (isWanted) => expect.poll(() => blocksOn(page).then(isWanted), { timeout: 15_000 }).toBe(true);

  /** Holds a key until the piece is at that wall, and drops it there. */
  async function dropAt(key, wall) {
    await page.keyboard.down(key);
    await untilBlocks((blocks) => blocks.some(({ column }) => column === wall));
    await page.keyboard.up(key);
    await page.keyboard.press('Space');
    await untilBlocks((blocks) => blocks.some(({ column, row }) => column === wall && row >= 21));
  }

  await page.goto(server.url);
  await untilBlocks((blocks) => blocks.length === 4);
  await expect(page.locator('#score')).toHaveText('Score 0');
  await dropAt('ArrowLeft', 0);
  await expect(page.locator('#score')).toHaveText(/^Score [1-9]/);

  const { code, prints } = BLOCKS.find(isForConsole);
  const logged = page.waitForEvent('console', (message) => message.type() === 'log');
  await page.evaluate(`(async () => {\n${code}})()`);
  assert.equal((await logged).text(), prints);

  await dropAt('ArrowRight', 9);
  assert.equal((await blocksOn(page)).length, 12);
  assert.deepEqual(errors, []);
});
