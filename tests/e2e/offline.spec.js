// The service worker, through an update from one real build to another.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileAnswer } from '../../scripts/serve.mjs';
import { ROOT } from '../../scripts/tools.mjs';
import { expect, NEVER, test } from './kit.js';

test.use({ serviceWorkers: 'allow' });

const controlled = (page) =>
  expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 20_000 }).toBe(true);

let next;

// One worker builds the next release once for all of these.
test.describe.configure({ mode: 'default' });

/** Builds the site again, with one word changed in the app and one in a feature. */
test.beforeAll(() => {
  next = mkdtempSync(join(tmpdir(), 'fourfall-next-'));
  for (const name of ['www', 'scripts', 'build', 'src/progress/puzzles', 'package.json', 'LICENSE']) {
    cpSync(join(ROOT, name), join(next, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(next, 'node_modules'));
  for (const [file, old, word] of [
    ['www/locales/en/start.json', 'Play {mode}', 'Start {mode}'],
    ['www/locales/en/features.json', 'Export everything', 'Export it all'],
  ]) {
    writeFileSync(join(next, file), readFileSync(join(next, file), 'utf8').replace(old, word));
  }
  execFileSync(process.execPath, ['-e', "import('./scripts/site.mjs').then((site) => site.buildSite())"], {
    cwd: next,
  });
});

test.afterAll(() => rmSync(next, { recursive: true }));

/** Uploads the next build, but for the files that match. */
function deploy(site, late = /^$/) {
  site.tamper = (path, answer) =>
    late.test(path) ? answer : fileAnswer(join(next, 'dist'), path.replace(/^\/game/, ''));
}

const update = (page) =>
  page.evaluate(async () => {
    const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
    return waiting?.state ?? new Promise((done) => (installing.onstatechange = () => done(installing.state)));
  });

test('after one visit it is installable, and plays with the server gone', async ({ player, page, site, context }) => {
  await player.visit();
  await controlled(page);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
  site.close();
  await player.start({ mode: 'versus', lang: 'ja' });
  await player.topOut();
  await expect(player.text('敗北')).toBeVisible();
  await player.visit();
  await player.enter('puzzles');
  await player.button('Solve it').click();
  await player.until({ mode: 'puzzle', status: 'playing' });
});

test('an update is never mixed with the old build, even half uploaded, is offered outside the game, and keeps that', async ({
  player,
  page,
  site,
}) => {
  await player.visit();
  await controlled(page);
  await player.keys('Enter Space Space Escape');
  for (const late of [/embed\.html/, /\/records-/, /index\.html/]) {
    deploy(site, late);
    expect(await update(page)).toBe('redundant');
    // What did pass its check is kept for the next try, and would hide that one's gap.
    await page.evaluate(async () => caches.delete((await caches.keys())[1]));
  }
  deploy(site);
  await expect.poll(() => update(page)).toBe('installed');
  await expect(player.button('Resume')).toBeVisible();
  await expect(player.button('Update')).toHaveCount(0);
  // The old build's files are gone from the server, and this tab has yet to load its Records.
  const tab = await player.another();
  await tab.visit();
  await expect(tab.button('Start Marathon')).toBeVisible();
  await player.button('Menu').click();
  await player.button('Records').click();
  await expect(player.button('Export everything')).toBeVisible();

  await tab.page.close();
  site.close();
  await player.button('Back').click();
  await player.button('Update').click();
  await expect(player.button('Start Marathon')).toBeVisible();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await expect(player.button('Update')).toHaveCount(0);
  await player.button('Records').click();
  await expect(player.button('Export it all')).toBeVisible();
  await player.button('Continue').click();
  await player.until({ status: 'paused', pieces: 2 });
});

test('one reload brings a new release, but not one that is half uploaded', async ({ player, page, site }) => {
  await player.visit();
  await controlled(page);
  deploy(site, /\/records-/);
  await page.reload();
  await expect(player.button('Play Marathon')).toBeVisible();
  deploy(site);
  await page.reload();
  await expect(player.button('Start Marathon')).toBeVisible();
});

const editPage = (site, old, text) => {
  site.tamper = (path, answer) =>
    /\/(index\.html)?$/.test(path) ? { ...answer, body: `${answer.body}`.replace(old, text) } : answer;
};

test('an edited page reaches a returning visitor, and is the one that works offline', async ({
  player,
  page,
  site,
}) => {
  await player.visit();
  await controlled(page);
  editPage(site, '<title>Fourfall', '<title>Our club');
  await page.reload();
  await expect(page).toHaveTitle('Our club');
  site.close();
  await page.reload();
  await expect(page).toHaveTitle('Our club');
});

test('a query that a host adds to the scripts is no new release', async ({ player, page, site }) => {
  editPage(site, /(<script[^>]*\.js)"/g, '$1?v=2"');
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener('message', ({ data }) => (window.isOutdated = data)),
  );
  await player.visit();
  await expect.poll(() => page.evaluate(() => window.isOutdated), { timeout: 20_000 }).toBe(false);
});

test('a page whose host has stalled comes from the cache', async ({ player, page, site }) => {
  await player.visit();
  await controlled(page);
  site.tamper = NEVER;
  await page.reload();
  await expect(player.button('Play Marathon')).toBeVisible();
});

test('a site at /game, with the documented base, reloads offline', async ({ player, page, site }) => {
  const index = await fileAnswer(join(ROOT, 'dist'), '/');
  const based = { ...index, body: `${index.body}`.replace('<head>', '<head><base href="/game/">') };
  Object.assign(site.routes, { '/game': based, '/game/index.html': based });
  await page.goto(`${site.url}game`);
  // A page that began outside the worker's folder comes under it only at its next load.
  const state = async () => (await navigator.serviceWorker.getRegistration('/game/'))?.active?.state;
  await expect.poll(() => page.evaluate(state), { timeout: 20_000 }).toBe('activated');
  site.close();
  await page.reload();
  await expect(player.button('Play Marathon')).toBeVisible();
});

test('a page with no offline copy is told to reload after an update, and keeps its score', async ({
  player,
  page,
  site,
}) => {
  await player.host('<fourfall-game mode="marathon"></fourfall-game>');
  deploy(site);
  await player.button('Play').click();
  await player.topOut();
  await expect(page.locator('.headline')).toHaveText(`${(await player.state()).score}`);
  await expect(page.getByRole('status')).toContainText('reload the page');
  await expect.poll(async () => (await player.stored('records')).length).toBe(1);
});

test('a cache that has been emptied is filled again', async ({ player, page }) => {
  await player.visit();
  await controlled(page);
  const held = () => page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const whole = await held();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await player.visit();
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
  await expect.poll(held).toBe(whole);
});

test('it works offline under the documented policy, and says why not under a stricter one', async ({
  player,
  page,
  site,
}) => {
  const [documented] = /^default-src.*$/m.exec(readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8'));
  const under = (policy) => {
    site.tamper = (_, answer) => ({ ...answer, headers: { ...answer.headers, 'content-security-policy': policy } });
  };
  under(`${documented}; worker-src 'none'`);
  const warned = page.waitForEvent('console', (message) => message.text().includes('will not work offline'));
  await player.visit();
  await warned;
  under(documented);
  await player.visit();
  await controlled(page);
});
