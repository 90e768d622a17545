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

/**
 * Five O pieces side by side clear two rows; a frame passes after every 25 pieces.
 * @param {Page} page
 * @param {number} pieces
 */
export const playPieces = (page, pieces) =>
  page.locator('.stage').evaluate(async (stage, count) => {
    /** @param {string} code */
    const tap = (code) => {
      for (const type of ['keydown', 'keyup']) stage.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    };
    for (let piece = 0; piece < count; piece++) {
      const shift = (piece % 5) * 2 - 4;
      for (let step = 0; step < Math.abs(shift); step++) tap(shift < 0 ? 'ArrowLeft' : 'ArrowRight');
      tap('Space');
      if (piece % 25 === 24) await new Promise(requestAnimationFrame);
    }
  }, pieces);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Runs the parts of a benchmark that are named, or all of them if none is.
 * @param {Record<string, () => Promise<unknown>>} parts
 * @param {string[]} names
 */
export async function runParts(parts, names) {
  const known = Object.keys(parts);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`there is no part named "${unknown}"; the parts are ${known.join(', ')}`);
  for (const name of names.length ? names : known) await parts[name]();
}
