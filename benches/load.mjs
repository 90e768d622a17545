// `npm run bench:load -- [DIST]`: how soon a first visit can be played on a slow line, beside an earlier release's dist/.

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { ROOT } from '../scripts/tools.mjs';
import { median, setUp, VIEWPORT } from './browser.mjs';

const ROUND_TRIP_MS = 150;
/** 1.6 Mbit/s. */
const BYTES_A_SECOND = 200_000;
const VISITS = 7;

/** Runs in the page: notes when the menu's first button is there, and the frame that shows it has been drawn. */
function watchForMenu() {
  Object(window).menuShown = new Promise((done) => {
    const look = () => {
      const shown = document.querySelector('fourfall-game')?.shadowRoot?.querySelector('.offers .primary');
      if (shown) setTimeout(() => done(performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

/**
 * Serves a site as a host would: with the copies that it ships, and otherwise by gzip.
 * @param {string} folder
 * @param {boolean} hasBrotli Whether the host sends `.br` copies.
 */
async function host(folder, hasBrotli) {
  /** @type {Map<string, { body: Uint8Array, encoding: string }>} */
  const sent = new Map();
  const server = await serve(async (path) => {
    const answer = await fileAnswer(folder, path);
    const copy = await fileAnswer(folder, `${path.replace(/\/$/, '/index.html')}.br`);
    const compress = () =>
      hasBrotli && copy.body instanceof Uint8Array
        ? { body: copy.body, encoding: 'br' }
        : { body: gzipSync(answer.body ?? ''), encoding: 'gzip' };
    const { body, encoding } = sent.get(path) ?? compress();
    sent.set(path, { body, encoding });
    return { ...answer, body, headers: { ...answer.headers, 'content-encoding': encoding } };
  });
  return { ...server, bytes: () => [...sent.values()].reduce((sum, { body }) => sum + body.length, 0) };
}

/** @type {(browser: import('@playwright/test').Browser, url: string) => Promise<{ painted: number, menu: number }>} In ms. */
async function visit(browser, url) {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US', serviceWorkers: 'block' });
  await page.addInitScript(watchForMenu);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Network.enable');
  const line = { latency: ROUND_TRIP_MS, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
  await cdp.send('Network.emulateNetworkConditions', { offline: false, ...line });
  await page.goto(url, { waitUntil: 'commit' });
  const menu = await page.evaluate(() => Object(window).menuShown);
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  const painted = await page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0].startTime);
  await page.close();
  return { menu, painted };
}

const { chromium, site, launch } = await setUp();
const browser = await chromium.launch(launch);
const earlier = process.argv[2];
const hosts = Object.entries({
  ...(earlier && { earlier: await host(earlier, true) }),
  'now, as shipped': await host(join(ROOT, 'dist'), true),
  'now, by gzip': await host(join(ROOT, 'dist'), false),
});
/** @type {{ painted: number, menu: number }[][]} The hosts take turns, so that a busy moment slows them all. */
const visits = hosts.map(() => []);
for (let round = 0; round < VISITS; round++) {
  for (const [at, [, { url }]] of hosts.entries()) visits[at].push(await visit(browser, url));
}
const menus = visits.map((each) => median(each.map(({ menu }) => menu)));
for (const [at, [name, { bytes, close }]] of hosts.entries()) {
  const painted = median(visits[at].map((each) => each.painted));
  const ratio = earlier ? `; ratio ${(menus[at] / menus[0]).toFixed(2)}` : '';
  console.log(
    `${name.padEnd(18)}${bytes()} bytes; first paint ${Math.round(painted)} ms; menu ${Math.round(menus[at])} ms${ratio}`,
  );
  close();
}
await browser.close();
site.close();
