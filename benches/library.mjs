// The page with a library of some size: moving it from release 1, using it, and taking it out and in again.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, VIEWPORT } from './browser.mjs';

/** @typedef {import('@playwright/test').Page} Page */

const ROUNDS = 7;
export const SPRINT = readFileSync(new URL('../tests/samples/replays/v1/sprint.fourfall', import.meta.url));

/**
 * Fills release 1's database with copies of one sprint, a hundred to a day.
 * @param {{ count: number, bytes: number[] }} given
 */
export async function seed({ count, bytes }) {
  /** @type {(target: EventTarget, type: string) => Promise<unknown>} */
  const upon = (target, type) => new Promise((done) => target.addEventListener(type, done));
  const request = indexedDB.open('fourfall', 1);
  request.onupgradeneeded = () => {
    for (const name of ['saves', 'chunks', 'records', 'replays', 'aside']) request.result.createObjectStore(name);
  };
  await upon(request, 'success');
  const [replay, splits] = [Uint8Array.from(bytes), Array.from({ length: 40 }, (_, line) => line * 1500)];
  const figures = { mode: 'sprint', variant: 'sprint:40', score: 1, lines: 40, pieces: 100, status: 'won', splits };
  for (let first = 0; first < count; first += 500) {
    const transaction = request.result.transaction(['records', 'replays'], 'readwrite');
    for (let index = first; index < first + 500; index++) {
      const id = `${Math.random().toString(36).slice(2)}.1.a`;
      const record = { id, date: index * 864e3, time: 60_000 + (index % 977), ranked: true, ...figures };
      transaction.objectStore('records').put(record, id);
      transaction.objectStore('replays').put(replay, id);
    }
    await upon(transaction, 'complete');
  }
}

/** Runs in the page: waits until every game has been moved out of release 1's database. */
async function untilMoved() {
  /** @type {(request: IDBRequest) => Promise<any>} */
  const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const old = await result(indexedDB.open('fourfall'));
  while (await result(old.transaction('records').objectStore('records').openKeyCursor())) {
    await new Promise((done) => setTimeout(done, 50));
  }
  old.close();
}

/** Runs in the page: `until` waits for a selector, and `longest` has the longest task since it was last reset. */
function instrument() {
  const page = Object.assign(window, {
    longest: 0,
    find: (/** @type {string} */ selector) =>
      document.querySelector('fourfall-game')?.shadowRoot?.querySelector(selector),
    async until(/** @type {string} */ selector) {
      while (!page.find(selector)) await new Promise((done) => setTimeout(done, 1));
      return performance.now();
    },
  });
  let last = performance.now();
  setInterval(() => {
    [page.longest, last] = [Math.max(page.longest, performance.now() - last), performance.now()];
  }, 4);
  Object.assign(page, { menu: page.until('.day') });
}

/** Runs in the page, on the menu. Each step is timed until what it reads from storage is on show. */
async function use() {
  const page = Object(window);
  /** @type {(press: () => void, selector: string) => Promise<number>} */
  const timed = async (press, selector) => {
    const start = performance.now();
    press();
    return (await page.until(selector)) - start;
  };
  /** @param {string} code */
  const key = (code) =>
    page.find('.root').dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true }));
  /** @param {() => void} press Timed until a write has got past its reads, as a game's first save must. */
  const stored = async (press) => {
    const start = performance.now();
    press();
    const request = indexedDB.open('fourfall.2');
    await new Promise((done) => request.addEventListener('success', done));
    const transaction = request.result.transaction('saves', 'readwrite');
    transaction.objectStore('saves').delete('none');
    await new Promise((done) => transaction.addEventListener('complete', done));
    return performance.now() - start;
  };
  const menu = await page.menu;
  const listed = await timed(() => page.find('[name=records]').click(), '[name="records progress"]');
  const records = listed + (await timed(() => page.find('[name="records progress"]').click(), '.chart'));
  await timed(() => key('Escape'), '.doors');
  await timed(() => page.find('[name="door play"]').click(), '.modes');
  const start = await stored(() => page.find('[name=sprint]').click());
  const restart = await stored(() => key('KeyR'));
  return { menu, records, start, restart };
}

/** @type {(page: Page, work: () => Promise<unknown>) => Promise<{ seconds: number, longest: number }>} */
async function longWork(page, work) {
  const start = performance.now();
  await page.evaluate(() => Reflect.set(window, 'longest', 0));
  await work();
  return { seconds: (performance.now() - start) / 1000, longest: await page.evaluate(() => Object(window).longest) };
}

/**
 * @param {import('@playwright/test').BrowserType} chromium
 * @param {import('@playwright/test').LaunchOptions} launch
 * @param {string} url
 * @param {number} count A multiple of 500.
 */
export async function libraryCosts(chromium, launch, url, count) {
  const folder = mkdtempSync(join(tmpdir(), 'fourfall-library-'));
  // With a profile, so that the database is on the disk as a player's is.
  const options = { ...launch, viewport: VIEWPORT, locale: 'en-US', serviceWorkers: /** @type {const} */ ('block') };
  const context = await chromium.launchPersistentContext(folder, options);
  context.setDefaultTimeout(0);
  await context.addInitScript(instrument);
  const page = await context.newPage();
  /** @param {string} name */
  const button = (name) => page.getByRole('button', { name, exact: true });
  await page.goto(`${url}icon.svg`);
  await page.evaluate(seed, { count, bytes: [...SPRINT] });
  await page.goto(url);
  await page.locator('.doors').waitFor();
  const migration = await longWork(page, () => page.evaluate(untilMoved));

  /** @type {Record<string, number>[]} */
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.goto(url);
    rounds.push(await page.evaluate(use));
  }
  const ms = Object.fromEntries(Object.keys(rounds[0]).map((step) => [step, median(rounds.map((each) => each[step]))]));

  await page.goto(url);
  await button('Records').click();
  await button('Import').waitFor();
  const file = join(folder, 'export.json');
  const exported = await longWork(page, async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), button('Export everything').click()]);
    await download.saveAs(file);
  });
  await page.goto(`${url}embed.html?storage-key=empty`);
  await button('Records').click();
  await button('Import').waitFor();
  const imported = await longWork(page, async () => {
    await page.locator('input[type=file]').setInputFiles(file);
    await page.getByText(`Imported. New games: ${count}`).waitFor();
  });
  await context.close();
  rmSync(folder, { recursive: true });
  return { ms, long: { migration, export: exported, import: imported } };
}
