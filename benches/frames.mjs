// Whether the bot's thinking costs the game any frames.

import { startGame, VIEWPORT } from './browser.mjs';

const FRAMES = 900;
/** A frame and a half at 60 Hz. */
const LATE_MS = 25;

/**
 * @param {import('@playwright/test').Browser} browser
 * @param {string} url
 * @param {Record<string, unknown>} attributes
 * @param {{ workers: boolean }} host
 * @returns {Promise<string>} How many frames came late.
 */
export async function lateFrames(browser, url, attributes, { workers }) {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  if (!workers) await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
  await page.goto(url);
  await startGame(page, attributes);
  const stamps = await page.evaluate(async (count) => {
    const seen = [];
    while (seen.length <= count) seen.push(await new Promise(requestAnimationFrame));
    if (Object(document.querySelector('fourfall-game')).state.status !== 'playing') throw new Error('the game ended');
    return seen;
  }, FRAMES);
  await page.close();
  return `${stamps.filter((stamp, index) => stamp - stamps[index - 1] > LATE_MS).length} of ${FRAMES}`;
}
