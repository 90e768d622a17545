// `npm run soak`: 100,000 pieces through the real page, then 200 kills. Fails if memory grows or a row is lost.

import '../scripts/build.mjs';
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { playPieces, setUp, startGame, VIEWPORT } from './browser.mjs';
import { killInMoves, killInPlayAndImports } from './kills.mjs';

const PIECES = 100_000;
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

/** Runs in the page. At hundreds of pieces a second the saves queue up, and a read of them waits for that queue. */
async function untilSaved() {
  /** @type {(request: IDBRequest) => Promise<any>} */
  const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  for (const { name = '' } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    if (database.objectStoreNames.contains('saves'))
      await result(database.transaction('saves').objectStore('saves').count());
    database.close();
  }
}

async function soak() {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.addInitScript(watchMemory);
  await page.goto(site.url);
  await page.keyboard.press('Shift');
  await startGame(page, { mode: 'zen', queue: 'O'.repeat(10_000) });
  const cdp = await page.context().newCDPSession(page);
  const measure = async () => {
    await page.evaluate(untilSaved);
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

await soak();
console.log(await killInPlayAndImports(browser, site.url, 134));
console.log(await killInMoves(browser, site.url, 66));
await browser.close();
site.close();
