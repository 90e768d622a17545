// The built site in Chromium, for the benchmarks and the soak.

import { join } from 'node:path';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { ensureChrome, findChrome, ROOT } from '../scripts/tools.mjs';

/** @typedef {import('@playwright/test').Page} Page */

export const VIEWPORT = { width: 1280, height: 800 };

export async function setUp() {
  const advice = ensureChrome();
  if (advice) throw new Error(advice);
  const { chromium } = await import('@playwright/test');
  const site = await serve((path) => fileAnswer(join(ROOT, 'dist'), path));
  return { chromium, site, launch: { executablePath: findChrome() } };
}

/**
 * @param {Page} page On the stand-alone page.
 * @param {Record<string, unknown>} attributes
 */
export async function startGame(page, attributes) {
  await page.locator('fourfall-game').evaluate(async (/** @type {any} */ game, values) => {
    await game.ready;
    Object.assign(game, values).start();
  }, attributes);
  await page.waitForFunction(() => Object(document.querySelector('fourfall-game')).state.status === 'playing');
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
