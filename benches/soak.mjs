// `npm run soak`: 100,000 pieces through the real page, then 50 kills. Fails if memory grows or a row is lost.

import '../scripts/build.mjs';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setUp, startGame, VIEWPORT } from './browser.mjs';

/** @typedef {import('./browser.mjs').Page} Page */

const PIECES = 100_000;
const KILLS = 50;
const { chromium, site, launch } = await setUp();
const browser = await chromium.launch(launch);

/** Runs in the page: keeps hold of the engine's memory. */
function watchMemory() {
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const instance = await instantiate.apply(self, args);
      Object(window).memory ??= Object.values(instance.exports).find((part) => part instanceof WebAssembly.Memory);
      return instance;
    },
  });
}

/**
 * Five O pieces side by side clear two rows; a frame passes after every 25 pieces.
 * @param {Page} page
 * @param {number} pieces
 */
const playPieces = (page, pieces) =>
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

async function soak() {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.addInitScript(watchMemory);
  await page.goto(site.url);
  await page.keyboard.press('Shift');
  await startGame(page, { mode: 'zen', queue: 'O'.repeat(10_000) });
  const cdp = await page.context().newCDPSession(page);
  const measure = async () => {
    await sleep(2500);
    for (let pass = 0; pass < 2; pass++) await cdp.send('HeapProfiler.collectGarbage');
    const { nodes } = await cdp.send('Memory.getDOMCounters');
    const { usedSize: heap } = await cdp.send('Runtime.getHeapUsage');
    return { wasm: await page.evaluate(() => Object(window).memory.buffer.byteLength), heap, nodes };
  };
  await playPieces(page, PIECES / 10);
  const early = await measure();
  await playPieces(page, PIECES - PIECES / 10);
  const late = await measure();
  const ending = page.evaluate(
    () => new Promise((done) => addEventListener('fourfall-end', (event) => done(Object(event).detail.replay.length))),
  );
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Finish' }).click();
  const replay = /** @type {number} */ (await ending);
  const { pieces } = await page.locator('fourfall-game').evaluate((game) => Object(game).state);
  console.log({ pieces, replay, early, late });
  assert.equal(pieces, PIECES);
  // The journal doubles as it grows, and leaves its smaller selves behind as free space.
  assert.ok(late.wasm - early.wasm <= 4 * replay, 'wasm memory grew by more than the replay accounts for');
  assert.ok(late.heap < early.heap * 1.1, 'the heap grew');
  assert.ok(late.nodes <= early.nodes + 10, 'the DOM grew');
  await page.close();
}

/**
 * @param {Page} page
 * @returns {Promise<{ records: string[], replays: number, saves: number }>}
 */
const storedRows = (page) =>
  page.evaluate(async () => {
    /** @type {(request: IDBRequest) => Promise<any>} */
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const stores = (await result(indexedDB.open('fourfall.2'))).transaction(['records', 'replays', 'saves']);
    const asked = [
      stores.objectStore('records').getAllKeys(),
      stores.objectStore('replays').count(),
      stores.objectStore('saves').count(),
    ];
    const [records, replays, saves] = await Promise.all(asked.map(result));
    return { records, replays, saves };
  });

/** Kills the page's process, by turns in one long game and in an import of 200 records. */
async function kill() {
  const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' });
  const [record] = JSON.parse(
    readFileSync(new URL('../tests/samples/export-v1.json', import.meta.url), 'utf8'),
  ).records;
  let [known, pieces, whole] = [/** @type {string[]} */ ([]), 0, 0];
  for (let round = 0; round <= KILLS; round++) {
    const page = await context.newPage();
    const game = page.locator('fourfall-game');
    const locked = () => game.evaluate((element) => Object(element).state.pieces);
    await page.goto(site.url);
    if (round) await page.getByRole('button', { name: /^Continue/ }).click();
    else await startGame(page, { mode: 'zen' });
    if (round) await page.getByRole('button', { name: 'Resume' }).click();
    const rows = await storedRows(page);
    assert.ok(
      known.every((id) => rows.records.includes(id)),
      'a record was lost',
    );
    assert.ok(rows.records.length % 100 === 0 && rows.replays === rows.records.length, 'a batch was stored in part');
    assert.ok((await locked()) >= pieces, 'a stored piece was lost');
    assert.ok(rows.saves <= 1, 'the game was doubled');
    [known, whole] = [rows.records, rows.records.length / 100];
    if (round === KILLS) break;

    await page.keyboard.press('Space');
    await sleep(400);
    pieces = await locked();
    const cdp = await context.newCDPSession(page);
    const records = Array.from({ length: 200 }, (_, index) => ({ ...record, id: `${round}-${index}` }));
    const archive = JSON.stringify({ fourfall: 1, records, saves: [] });
    const work =
      round % 2 ? game.evaluate((element, text) => Object(element).open(text), archive) : playPieces(page, 5000);
    work.catch(() => {});
    await sleep(20 + ((round * 97) % 230));
    const crashed = page.waitForEvent('crash');
    cdp.send('Page.crash').catch(() => {});
    await crashed;
    await page.close();
  }
  console.log({ kills: KILLS, importsKilled: KILLS / 2, batchesStored: whole, pieces });
}

await soak();
await kill();
await browser.close();
site.close();
