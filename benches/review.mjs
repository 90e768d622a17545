// Times a review in Chromium, from the press of Review to the first marks on the screen and to the finished review.
//
//   npm run bench:review -- [--rounds N] [--only GAME] [--against DIST] [--import FILE]
//
// `--against` measures an earlier release's dist/ too, by turns. `--import` adds the longest game in another program's
// replay. `--only` names one game: lines, quads, blind or imported.

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { ROOT } from '../scripts/tools.mjs';
import { median, setUp, VIEWPORT } from './browser.mjs';
import { blindGame, record, steadyGame } from './review-games.mjs';

/** @typedef {{ marks: number, finished: number, count: number }} Timing */

/** The page is left alone for this long before a press, as it would be while a player finds the button. */
const SETTLE_MS = 500;

const { values: given } = parseArgs({
  options: {
    rounds: { type: 'string', default: '5' },
    only: { type: 'string' },
    against: { type: 'string', multiple: true, default: [] },
    import: { type: 'string' },
  },
});

/** @type {(dist: string, name: string) => Promise<any>} */
async function started(dist, name) {
  const module = await import(pathToFileURL(join(dist, name)).href);
  await module.init();
  return module;
}

/** @type {(dist: string, file: string) => Promise<Uint8Array | undefined>} An early release imports nothing. */
async function longestIn(dist, file) {
  const { importReplay } = await started(dist, 'coach.js');
  /** @type {{ replay: Uint8Array, moves: unknown[], exact: boolean }[]} */
  const games = importReplay?.(readFileSync(file)).games ?? [];
  return games.filter(({ exact }) => exact).sort((a, b) => b.moves.length - a.moves.length)[0]?.replay;
}

/** @type {(keys: string[][]) => (dist: string) => Promise<Uint8Array>} */
const recorded = (keys) => async (dist) => record(await started(dist, 'engine.js'), keys);

/**
 * Runs in the page. Each time is taken once the frame that shows it has been painted.
 * @param {HTMLElement} button
 * @returns {Promise<Timing>}
 */
async function timePress(button) {
  const root = /** @type {ShadowRoot} */ (button.getRootNode());
  /** @type {(selector: string) => Promise<number>} */
  const painted = (selector) =>
    new Promise((done) => {
      const changes = new MutationObserver(() => {
        if (!root.querySelector(selector)) return;
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
      });
      changes.observe(root, { childList: true, subtree: true, attributeFilter: ['class'] });
    });
  const [MARK, FINISHED] = ['.timeline .sign', '.dial:not(.pending)'];
  // Praise needs no search, so it would flatter the figure. Only a mistake or an idea counts as the first mark.
  const shown = [painted(`${MARK}:not(.praise), ${FINISHED}`), painted(FINISHED)];
  const start = performance.now();
  button.click();
  const [marks, finished] = await Promise.all(shown);
  return { marks, finished, count: root.querySelectorAll(MARK).length };
}

/**
 * A cold review is the first in a new profile, which has yet to fetch the screen and the bot. A warm one follows it.
 * @type {(url: string, replay: Uint8Array) => Promise<{ cold: Timing, warm: Timing }>}
 */
async function timeVisit(url, replay) {
  const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US', serviceWorkers: 'block' });
  await page.goto(url);
  await page.locator('fourfall-game').evaluate(async (/** @type {any} */ game, code) => {
    await game.ready;
    await game.open(code);
  }, Buffer.from(replay).toString('base64url'));
  const press = async () => {
    const button = page.getByRole('button', { name: 'Review', exact: true });
    // Release 2 keeps the button behind More.
    const more = page.getByRole('button', { name: 'More', exact: true });
    await button.or(more).first().waitFor();
    if (!(await button.isVisible())) await more.click();
    await page.waitForTimeout(SETTLE_MS);
    return button.evaluate(timePress, undefined, { timeout: 0 });
  };
  const cold = await press();
  await page.getByRole('button', { name: 'Back', exact: true }).last().click();
  const warm = await press();
  await page.close();
  return { cold, warm };
}

/** @param {number[]} times */
function summary(times) {
  const [middle, least, most] = [median(times), Math.min(...times), Math.max(...times)].map((ms) =>
    (ms / 1000).toFixed(2),
  );
  return `${middle} s (${least} to ${most})`;
}

const { import: file } = given;
/** @type {Record<string, () => (dist: string) => Promise<Uint8Array | undefined>>} */
const GAMES = {
  lines: () => recorded(steadyGame(false)),
  quads: () => recorded(steadyGame(true)),
  blind: () => recorded(blindGame()),
  ...(file && { imported: () => (dist) => longestIn(dist, file) }),
};
if (given.only && !(given.only in GAMES)) throw new Error(`--only must be one of: ${Object.keys(GAMES).join(', ')}`);
const rounds = Number(given.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be a whole number, from 1');

const { chromium, site, launch } = await setUp();
const browser = await chromium.launch(launch);
const releases = [{ name: 'this build', dist: join(ROOT, 'dist'), site }];
for (const name of given.against) {
  const dist = resolve(name);
  releases.push({ name, dist, site: await serve((path) => fileAnswer(dist, path)) });
}

console.log('| game | build | marks | bot | first marks | finished |\n|---|---|---|---|---|---|');
for (const game of given.only ? [given.only] : Object.keys(GAMES)) {
  const replayFor = GAMES[game]();
  const replays = await Promise.all(releases.map(({ dist }) => replayFor(dist)));
  /** @type {{ cold: Timing, warm: Timing }[][]} By release. */
  const visits = releases.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, replay] of replays.entries()) {
      if (replay) visits[at].push(await timeVisit(releases[at].site.url, replay));
    }
  }
  for (const [at, { name }] of releases.entries()) {
    for (const bot of replays[at] ? /** @type {const} */ (['cold', 'warm']) : []) {
      const timings = visits[at].map((visit) => visit[bot]);
      const times = [timings.map(({ marks }) => marks), timings.map(({ finished }) => finished)].map(summary);
      console.log(`| ${[game, name, timings[0].count, bot, ...times].join(' | ')} |`);
    }
  }
}
await browser.close();
for (const release of releases) release.site.close();
