// Kills the page's process at seeded moments, and fails if anything that was stored is lost or doubled.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { playPieces, startGame, VIEWPORT } from './browser.mjs';
import { SPRINT, seed } from './library.mjs';

/** @typedef {import('@playwright/test').Browser} Browser */
/** @typedef {import('./browser.mjs').Page} Page */

const [OLD, NEW] = ['fourfall', 'fourfall.2'];
const OLD_GAMES = 1000;

/**
 * @param {Page} page
 * @param {string} name A database's.
 * @returns {Promise<{ records: string[], replays: number, saves: number }>}
 */
const storedRows = (page, name) =>
  page.evaluate(async (name) => {
    /** @type {(request: IDBRequest) => Promise<any>} */
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const known = (await indexedDB.databases()).some((database) => database.name === name);
    if (!known) return { records: [], replays: 0, saves: 0 };
    const stores = (await result(indexedDB.open(name))).transaction(['records', 'replays', 'saves']);
    const asked = [
      stores.objectStore('records').getAllKeys(),
      stores.objectStore('replays').count(),
      stores.objectStore('saves').count(),
    ];
    const [records, replays, saves] = await Promise.all(asked.map(result));
    return { records, replays, saves };
  }, name);

/**
 * @param {Page} page
 * @param {number} delay In ms.
 */
async function kill(page, delay) {
  const cdp = await page.context().newCDPSession(page);
  await sleep(delay);
  const crashed = page.waitForEvent('crash');
  cdp.send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
}

/**
 * By turns in one long game and in an import of 200 records.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} kills
 */
export async function killInPlayAndImports(browser, url, kills) {
  const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' });
  const [record] = JSON.parse(
    readFileSync(new URL('../tests/samples/export-v1.json', import.meta.url), 'utf8'),
  ).records;
  let [known, pieces, whole] = [/** @type {string[]} */ ([]), 0, 0];
  for (let round = 0; round <= kills; round++) {
    const page = await context.newPage();
    const game = page.locator('fourfall-game');
    const locked = () => game.evaluate((element) => Object(element).state.pieces);
    await page.goto(url);
    if (round) await page.getByRole('button', { name: /^Continue/ }).click();
    else await startGame(page, { mode: 'zen' });
    if (round) await page.getByRole('button', { name: 'Resume' }).click();
    const rows = await storedRows(page, NEW);
    assert.ok(
      known.every((id) => rows.records.includes(id)),
      'a record was lost',
    );
    assert.ok(rows.records.length % 100 === 0 && rows.replays === rows.records.length, 'a batch was stored in part');
    assert.ok((await locked()) >= pieces, 'a stored piece was lost');
    assert.ok(rows.saves <= 1, 'the game was doubled');
    [known, whole] = [rows.records, rows.records.length / 100];
    if (round === kills) break;

    await page.keyboard.press('Space');
    await sleep(400);
    pieces = await locked();
    const records = Array.from({ length: 200 }, (_, index) => ({ ...record, id: `${round}-${index}` }));
    const archive = JSON.stringify({ fourfall: 1, records, saves: [] });
    const work =
      round % 2 ? game.evaluate((element, text) => Object(element).open(text), archive) : playPieces(page, 5000);
    work.catch(() => {});
    await kill(page, 20 + ((round * 97) % 330));
  }
  await context.close();
  return { kills, inImports: kills / 2, batchesStored: whole, pieces };
}

/**
 * In the move from release 1's database, which is filled again whenever a move has got through.
 * @param {Browser} browser
 * @param {string} url
 * @param {number} kills
 */
export async function killInMoves(browser, url, kills) {
  const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' });
  const witness = await context.newPage();
  await witness.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await witness.goto(`${url}blank`);
  let [games, left, midway] = [0, 0, 0];
  const check = async () => {
    const [old, moved] = [await storedRows(witness, OLD), await storedRows(witness, NEW)];
    assert.equal(new Set([...old.records, ...moved.records]).size, games, 'a game was lost or doubled');
    assert.ok(
      [old, moved].every((rows) => rows.replays === rows.records.length),
      'a game lost its replay',
    );
    return old.records.length;
  };
  for (let round = 0; round < kills; round++) {
    if (!left) {
      await witness.evaluate(seed, { count: OLD_GAMES, bytes: [...SPRINT] });
      games += OLD_GAMES;
    }
    const page = await context.newPage();
    await page.goto(url);
    await kill(page, 100 + ((round * 97) % 400));
    left = await check();
    midway += Number(left > 0 && left < OLD_GAMES);
  }
  await (await context.newPage()).goto(url);
  while ((await storedRows(witness, OLD)).records.length) await sleep(200);
  await check();
  await context.close();
  return { kills, midway, games };
}
