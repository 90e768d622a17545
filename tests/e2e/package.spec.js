// The package as others get it: installed outside the checkout.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build as esbuild } from 'esbuild';
import { publint } from 'publint';
import { rollup } from 'rollup';
import { build, createServer } from 'vite';
import { fileAnswer, serve } from '../../scripts/serve.mjs';
import { ROOT } from '../../scripts/tools.mjs';
import { expect, html, NEVER, STALL_MS, sample, test } from './kit.js';

// Without npm's own variables, as in a user's shell.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_|^INIT_CWD$/.test(name)));
const sh = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const folders = [];
let app;
let tarball;

function install(source) {
  const folder = mkdtempSync(join(tmpdir(), 'fourfall-user-'));
  folders.push(folder);
  writeFileSync(join(folder, 'package.json'), '{"type":"module","private":true}');
  sh(folder, 'npm', 'install', typeof source === 'string' ? source : source(folder));
  return folder;
}

const tsc = (...args) =>
  sh(app, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', ...args);

function expectNodeVerifies(folder) {
  const replay = JSON.stringify(join(ROOT, 'tests/samples/replays/v1/sprint.fourfall'));
  const script = `
    import 'fourfall';
    import 'fourfall/diagram';
    import { readFileSync } from 'node:fs';
    import { equal, throws } from 'node:assert';
    import { Game, init, verify } from 'fourfall/engine';
    import * as coach from 'fourfall/coach';
    throws(() => new Game(), /await init/);
    throws(() => coach.solve({}), /await init/);
    await Promise.all([init(), init(), coach.init(), coach.init()]);
    equal(coach.solve({ board: 'XXXX____XX/XXXX___XXX/XXXX__XXXX/XXXX___XXX', queues: '*p4', lines: 4 }).solved, 514);
    console.log(JSON.stringify(verify(readFileSync(${replay}))));`;
  const ending = JSON.parse(sample('replays/v1/endings.json')).sprint;
  expect(JSON.parse(sh(folder, 'node', '--input-type=module', '-e', script))).toEqual({
    ...ending,
    ranked: true,
    options: { ...ending.options, rules: { version: 1 } },
  });
}

async function expectVersusPlays(player, url) {
  await player.page.goto(url);
  await player.button('Play').click();
  await expect.poll(async () => (await player.picture('.opponent canvas')).at(-1)).toContain('#');
  await player.topOut();
  await expect(player.text('You lose')).toBeVisible();
  expect(await player.heard('error')).toEqual([]);
}

// One worker installs it once for all of these.
test.describe.configure({ mode: 'default' });

test.beforeAll(() => {
  app = install((folder) => {
    // Its script would build dist/ again while other tests are serving it.
    const packed = sh(ROOT, 'npm', 'pack', '--ignore-scripts', '--json', '--pack-destination', folder);
    tarball = join(folder, JSON.parse(packed)[0].filename);
    return tarball;
  });
  mkdirSync(join(app, 'node_modules/@types'));
  for (const name of ['react', 'react-dom', '@types/react'])
    symlinkSync(join(ROOT, 'node_modules', name), join(app, 'node_modules', name));
  const page = (body) => `<!doctype html><title>App</title>${body}`;
  const files = {
    'plain.html': page(
      '<script type="module" src="node_modules/fourfall/dist/fourfall.js"></script><fourfall-game mode="versus" level="5"></fourfall-game>',
    ),
    'index.html': page('<main></main><script type="module" src="main.js"></script>'),
    'main.js': `
      import 'fourfall';
      import { createElement as h, StrictMode, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      function App() {
        const [status, setStatus] = useState('waiting');
        const game = h('fourfall-game', { mode: 'versus', level: 5, 'onfourfall-end': (event) => setStatus(event.detail.status) });
        return h('div', null, h('output', null, status), game);
      }
      createRoot(document.querySelector('main')).render(h(StrictMode, null, h(App)));`,
    'bundled.js': "import 'fourfall';",
    'typed.tsx': `
      import type {} from 'fourfall/react';
      import type { FourfallGame } from 'fourfall';
      import { createRef } from 'react';
      const ref = createRef<FourfallGame>();
      <fourfall-game ref={ref} key="a" className="game" mode="dig" lines={18} rules={{ width: 4 }} storage-key="a" />;
      <fourfall-game onfourfall-end={({ detail }) => detail.score.toFixed()} />;
      <fourfall-diagram fumen="v115@vhAAgH" page={1} goal="spin:2" />;
      // @ts-expect-error
      <fourfall-game mode="chess" />;
      // @ts-expect-error
      <fourfall-game onfourfall-end={({ detail }) => detail.nothing} />;`,
    'typed.ts': `
      import 'fourfall';
      import 'fourfall/diagram';
      document.createElement('fourfall-diagram').pages.toFixed();
      import { Game, verify } from 'fourfall/engine';
      import { review } from 'fourfall/coach';
      review(new Game().replay(), { style: 'quads' }).mistakes[0].index.toFixed();
      const element = document.createElement('fourfall-game');
      element.addEventListener('fourfall-end', ({ detail }) => verify(detail.replay).score.toFixed());
      element.addEventListener('fourfall-start', ({ detail }) => detail.options.carry?.score.toFixed());
      new Game({ mode: 'dig', handling: { sdf: 'instant' } }).keyDown('left', element.state.time);
      // @ts-expect-error
      new Game({ mode: 'chess' });`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(app, name), text);
});

test.afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true });
});

test('publint finds nothing, and the types check', async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: 'warning',
  });
  expect(messages).toEqual([]);
  expect(tsc('typed.ts')).toBe('');
});

test("the tag has a type in React's TSX", () => {
  expect(tsc('--jsx', 'react-jsx', 'typed.tsx')).toBe('');
});

test('the declarations name every member of Game', async () => {
  const { Game } = await import(pathToFileURL(join(app, 'node_modules/fourfall/dist/engine.js')));
  const declarations = readFileSync(join(app, 'node_modules/fourfall/dist/engine-module.d.ts'), 'utf8');
  const [declared] = /^export class Game \{.*?^\}/ms.exec(declarations);
  const members = [...declared.matchAll(/^ {4}(?:readonly )?(\w+)[(:]/gm)].map(([, name]) => name);
  expect(
    Object.getOwnPropertyNames(Game.prototype)
      .filter((name) => !name.startsWith('__'))
      .sort(),
  ).toEqual(members.sort());
});

test('Node imports every entry', () => expectNodeVerifies(app));

test('a plain script tag runs it', async ({ player }) => {
  const server = await serve((path) => fileAnswer(app, path));
  await expectVersusPlays(player, `${server.url}plain.html`);
  server.close();
});

test("React runs it under Vite's dev server", async ({ player, page }) => {
  const server = await (
    await createServer({ root: app, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } })
  ).listen();
  await expectVersusPlays(player, server.resolvedUrls.local[0]);
  await expect(page.locator('output')).toHaveText('over');
  await server.close();
});

test("React runs it in Vite's production build", async ({ player, page }) => {
  await build({ root: app, logLevel: 'error' });
  const server = await serve((path) => fileAnswer(join(app, 'dist'), path));
  await expectVersusPlays(player, server.url);
  await expect(page.locator('output')).toHaveText('over');
  expect(player.page.workers()).toHaveLength(1);
  server.close();
});

test("a screen that stalls in Vite's production build opens at another try", async ({ player, page }) => {
  await player.fakeClock();
  await build({ root: app, logLevel: 'error' });
  let stalls = false;
  const server = await serve((path) =>
    stalls && path.endsWith('.js') ? NEVER() : fileAnswer(join(app, 'dist'), path),
  );
  await page.goto(server.url);
  await player.button('Play').waitFor();
  await player.element.evaluate((element) => (element.mode = null));
  stalls = true;
  await player.button('Records').click();
  await player.button('Cancel').waitFor();
  await player.pass(STALL_MS);
  await expect(player.button('Try again')).toBeVisible();
  stalls = false;
  await player.button('Try again').click();
  await expect(player.button('Export everything')).toBeVisible();
  server.close();
});

const BUNDLERS = {
  esbuild: (input, outdir) => esbuild({ entryPoints: [input], bundle: true, format: 'esm', outdir }),
  Rollup: async (input, dir) => (await rollup({ input, plugins: [nodeResolve()] })).write({ dir }),
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`it runs in ${name}'s bundle, after the manual's line`, async ({ player, page }) => {
    rmSync(join(app, 'out'), { recursive: true, force: true });
    await bundle(join(app, 'bundled.js'), join(app, 'out'));
    const [line] = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8').match(/^cp node_modules.*/m);
    sh(app, 'sh', '-c', line);
    const host = html(
      '<script type="module" src="out/bundled.js"></script><fourfall-game mode="versus" level="5"></fourfall-game>',
    );
    const server = await serve((path) => (path === '/' ? host : fileAnswer(app, path)));
    // Without its worker the bot still plays, on the page's thread.
    const worker = page.waitForResponse(/\/worker-/);
    await expectVersusPlays(player, server.url);
    expect((await worker).status()).toBe(200);
    server.close();
  });
}

test('it builds itself when installed from a git URL', { tag: '@cargo' }, () => {
  test.setTimeout(900_000);
  // A folder that lasts, so that a second run needn't compile the dependencies again.
  env.CARGO_TARGET_DIR = join(ROOT, 'target/from-git');
  expectNodeVerifies(install(`git+${pathToFileURL(ROOT)}`));
  const built = readdirSync(env.CARGO_TARGET_DIR, { recursive: true });
  expect(built.filter((name) => /fourfall.server|libaxum/.test(name))).toEqual([]);
});

test('the crate packages, and builds from its package', { tag: '@cargo' }, () => {
  test.setTimeout(900_000);
  sh(ROOT, 'cargo', 'package', '--allow-dirty');
  expect(sh(ROOT, 'cargo', 'package', '--allow-dirty', '--list')).toContain('examples/play.rs');
});
