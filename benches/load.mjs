// How soon a first visit shows something, and the menu, on a slow line.

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { ROOT } from '../scripts/tools.mjs';
import { median, VIEWPORT } from './browser.mjs';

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
 * @param {import('@playwright/test').Browser} browser
 * @param {string} [folder] A built site.
 * @returns {Promise<{ painted: number, menu: number, least: number }>} Medians in ms. `least` is what two round
 *   trips and the bytes take.
 */
export async function loadingTime(browser, folder = join(ROOT, 'dist')) {
  /** @type {Map<string, Uint8Array>} */
  const sent = new Map();
  const server = await serve(async (path) => {
    const answer = await fileAnswer(folder, path);
    const body = sent.get(path) ?? gzipSync(answer.body ?? '');
    sent.set(path, body);
    return { ...answer, body, headers: { ...answer.headers, 'content-encoding': 'gzip' } };
  });
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) {
    const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US', serviceWorkers: 'block' });
    await page.addInitScript(watchForMenu);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Network.enable');
    const line = { latency: ROUND_TRIP_MS, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };
    await cdp.send('Network.emulateNetworkConditions', { offline: false, ...line });
    await page.goto(server.url, { waitUntil: 'commit' });
    const menu = await page.evaluate(() => Object(window).menuShown);
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
    const painted = await page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0].startTime);
    visits.push({ menu, painted });
    await page.close();
  }
  server.close();
  const bytes = [...sent.values()].reduce((sum, { length }) => sum + length, 0);
  return {
    painted: median(visits.map(({ painted }) => painted)),
    menu: median(visits.map(({ menu }) => menu)),
    least: 2 * ROUND_TRIP_MS + (bytes / BYTES_A_SECOND) * 1000,
  };
}
