import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/tools.mjs';
import { DIST, expect, html, startSite, test } from './kit.js';

const GAME = '<fourfall-game mode="zen"></fourfall-game>';
const onWasm = (change) => (path, answer) => (path.endsWith('.wasm') ? change(answer) : answer);

async function expectFault(player, code, message) {
  await expect(player.page.getByRole('alert')).toContainText(message);
  expect(await player.heard('error')).toMatchObject([{ code }]);
  expect(await player.element.evaluate((element) => element.ready.catch((error) => error.code))).toBe(code);
}

test('a policy that forbids wasm is named', async ({ player }) => {
  await player.host(GAME, { 'content-security-policy': "script-src 'self'" });
  await expectFault(player, 'policy', 'wasm-unsafe-eval');
});

test('a missing engine is named', async ({ player, site }) => {
  site.tamper = onWasm(() => ({ status: 404 }));
  await player.host(GAME);
  await expectFault(player, 'missing', '404');
});

test('HTML in place of the engine is named', async ({ player, site }) => {
  site.tamper = onWasm(() => html('Welcome'));
  await player.host(GAME);
  await expectFault(player, 'notWasm', 'something else');
});

test('an engine without CORS is named', async ({ player }) => {
  const elsewhere = await startSite();
  elsewhere.tamper = (path, answer) =>
    path.endsWith('.js') ? { ...answer, headers: { ...answer.headers, 'access-control-allow-origin': '*' } } : answer;
  await player.host(GAME, {}, `${elsewhere.game}fourfall.js`);
  await expectFault(player, 'network', 'CORS');
  elsewhere.close();
});

test('a file: page is named, whether or not its script may run', async ({ page, playwright, launchOptions }) => {
  const url = pathToFileURL(`${DIST}/index.html`).href;
  await page.goto(url);
  await expect(page.getByText("can't run from a file: address")).toHaveCSS('opacity', '1');
  const lenient = await playwright.chromium.launch({ ...launchOptions, args: ['--allow-file-access-from-files'] });
  const other = await lenient.newPage();
  // Some browsers run a file's modules, yet refuse to fetch one.
  await other.addInitScript(() => (window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))));
  await other.goto(url);
  await expect(other.getByRole('alert')).toContainText('Serve it over HTTP');
  await lenient.close();
});

test('a panic in the shipped engine says why and where on the console', async ({ player, page }) => {
  await player.host('');
  const logged = page.waitForEvent('console', (message) => message.type() === 'error');
  const thrown = await page.evaluate(async () => {
    const { Game, init } = await import('/game/engine.js');
    await init();
    const game = new Game();
    // The cell buffer is made into a view while it is borrowed, so a call from there can't borrow it.
    const { subarray } = Uint8Array.prototype;
    Uint8Array.prototype.subarray = () => {
      Uint8Array.prototype.subarray = subarray;
      game.cells();
    };
    try {
      game.cells();
    } catch (error) {
      return error.constructor.name;
    }
  });
  expect([thrown, (await logged).text()]).toEqual([
    'RuntimeError',
    expect.stringMatching(/panicked at src.wasm.game\.rs.*\n.*borrowed/),
  ]);
});

test('a wrong MIME type just works', async ({ player, site }) => {
  site.tamper = onWasm(({ body }) => ({ body, headers: { 'content-type': 'text/plain' } }));
  await player.start({ mode: 'zen' });
  expect(await player.heard('error')).toEqual([]);
});

test('the frame plays under a host that forbids wasm, reports, and takes no orders', async ({ player, page, site }) => {
  const elsewhere = await startSite();
  await page.addInitScript(() =>
    addEventListener('message', ({ data }) => window.heard.push({ type: 'message', detail: data })),
  );
  const frame = `<iframe width="600" height="600" src="${elsewhere.game}embed.html?mode=marathon&queue=I&board=XXX....XXX"></iframe>`;
  site.routes['/host'] = html(frame, { 'content-security-policy': "script-src 'none'" });
  await page.goto(`${site.url}host`);
  const game = page.frameLocator('iframe');
  await expect(game.getByRole('button', { name: 'Play' })).toBeVisible();
  await page.evaluate(() => frames[0].postMessage({ type: 'start', mode: 'zen' }, '*'));
  await game.getByRole('button', { name: 'Play' }).click();
  for (let piece = 0; piece < 20; piece++) await player.keys('Space');
  const types = async () =>
    (await player.heard('message')).map(({ type }) => type).filter((type) => type !== 'fourfall-status');
  await expect.poll(types).toEqual(['fourfall-start', 'fourfall-clear', 'fourfall-end']);
  elsewhere.close();

  await page.goto(`${site.game}embed.html?mode=${encodeURIComponent('<img src=x>')}`);
  await expect(page.getByRole('alert')).toContainText('<img src=x>');
  await expect(page.locator('img')).toHaveCount(0);
});

test('it plays in a frame that forbids storage and gamepads', async ({ player, page, site }) => {
  site.tamper = (_, answer) => ({ ...answer, headers: { ...answer.headers, 'access-control-allow-origin': '*' } });
  site.routes['/host'] = html(
    `<iframe width="600" height="700" sandbox="allow-scripts" allow="gamepad 'none'" src="/game/embed.html"></iframe>`,
  );
  await page.goto(`${site.url}host`);
  const game = page.frameLocator('iframe');
  await expect(game.getByRole('status')).toContainText('Storage is full or blocked');
  await game.getByRole('button', { name: 'Play Marathon' }).click();
  for (let piece = 0; piece < 20; piece++) await player.keys('Space');
  await game.getByRole('button', { name: 'Share' }).click();
  await game.getByRole('button', { name: 'Copy link' }).click();
  await expect(game.getByRole('textbox')).toHaveValue(/#replay=/);
});

test("a result that can't be fetched still shows the score, and lets the player go on", async ({
  player,
  page,
  site,
}) => {
  site.tamper = (path, answer) => (path.includes('/result-') ? { status: 404 } : answer);
  await player.start({ mode: 'marathon' });
  await player.topOut();
  await expect(page.locator('.headline')).toHaveText(`${(await player.state()).score}`);
  expect(await player.heard('error')).toMatchObject([{ code: 'network' }]);
  await player.button('Play again').click();
  await player.until({ status: 'playing', pieces: 0 });
});

test("scripts that can't be fetched are named", async ({ player, site }) => {
  site.tamper = (path, answer) => (path.includes('/main-') ? { status: 404 } : answer);
  await player.host(GAME);
  await expectFault(player, 'network', 'couldn’t be fetched');
});

test('each file of the first download is asked for once, and all before any has come', async ({
  player,
  page,
  site,
}) => {
  const wanted = [/fourfall-.*js/, /main-/, /engine-.*js/, /engine-.*wasm/];
  let open;
  const gate = new Promise((done) => (open = done));
  site.tamper = async (path, answer) => (/\.(js|wasm|css)$/.test(path) ? gate.then(() => answer) : answer);
  const counts = () => wanted.map((file) => site.requests.filter((path) => file.test(path)).length);
  await page.goto(site.game, { waitUntil: 'commit' });
  await expect.poll(counts).toEqual([1, 1, 1, 1]);
  await expect(page.locator('fourfall-game > svg')).toBeVisible();
  open();
  await expect(player.button('Play Marathon')).toBeFocused();
  expect(counts()).toEqual([1, 1, 1, 1]);
});

test('the frame follows its fragment, and takes an opponent and rules as links write them', async ({
  player,
  page,
  site,
}) => {
  const started = async (fragment) => {
    await page.goto(`${site.game}embed.html#${fragment}`);
    await player.until({ status: 'idle', mode: /mode=(\w+)/.exec(fragment)[1] });
    await player.button('Play').click();
    return (await player.heard('start')).at(-1).options;
  };
  expect(await started('mode=versus&opponent=7')).toMatchObject({ mode: 'versus', opponent: 7 });
  expect((await started('mode=zen&rules=width:4,hold:false')).rules).toEqual({ width: 4, hold: false });
  expect((await started(`mode=ultra&rules=${encodeURIComponent('{"width": 6}')}`)).rules).toEqual({ width: 6 });
  expect(await player.heard('start')).toHaveLength(3);
});

test("the manual's markup holds the element's place from before its script to its first game", async ({
  player,
  page,
  site,
}) => {
  const [, markup] = /```html\n([^`]*)```/.exec(readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8'));
  site.routes['/game/host'] = html(`${markup}<p id="after">After</p>`);
  const gates = [/fourfall\.js/, /main-/].map((files) => {
    const gate = { files };
    return Object.assign(gate, { opened: new Promise((open) => (gate.open = open)) });
  });
  site.tamper = async (path, answer) => (await gates.find(({ files }) => files.test(path))?.opened) ?? answer;
  await page.goto(`${site.game}host`, { waitUntil: 'commit' });
  const after = () => page.locator('#after').boundingBox();
  const first = await after();
  gates[0].open();
  await expect(player.text('Loading…')).toBeVisible();
  expect(await after()).toEqual(first);
  // From here on, the element needs no help from its host.
  await page.locator('style').evaluate((style) => style.remove());
  expect(await after()).toEqual(first);
  gates[1].open();
  await player.button('Play').waitFor();
  expect(await after()).toEqual(first);
});

test('the element has a width in a dialog and in a float, and still fits a narrow page', async ({ player, page }) => {
  await player.host(
    `<dialog open>${GAME}</dialog><div style="float: left">${GAME}</div><div style="display: grid; clear: left">${GAME}</div>`,
  );
  const widths = () => page.locator('fourfall-game').evaluateAll((all) => all.map(({ offsetWidth }) => offsetWidth));
  expect((await widths()).slice(0, 2)).toEqual([560, 560]);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const width of await widths()) expect(width > 240 && width <= 320).toBe(true);
});
