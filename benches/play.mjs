// What play costs the page's main thread, and how soon a key is seen.

import { setTimeout as sleep } from 'node:timers/promises';
import { startGame, VIEWPORT } from './browser.mjs';

/** @typedef {import('@playwright/test').Browser} Browser */
/** @typedef {import('./browser.mjs').Page} Page */

/** Spreads the pieces, so that a run doesn't top out. Every key is the same in the peer. */
const KEYS = ['Left Left Left Left', 'Right Right Right Right', 'x Left Left', 'x Right Right', 'x z']
  .flatMap((moves) => [...moves.split(' '), 'Space'])
  .map((key) => key.replace(/^(?=Left|Right)/, 'Arrow'));
const SECONDS = 15;

/**
 * Plays a sprint at four keys a second.
 * @param {Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<void>} start
 * @returns {Promise<{ script: number, main: number }>} In ms of the thread's own time, each second.
 */
export async function costOfPlay(browser, url, start) {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.route(
    ({ hostname }) => hostname !== 'localhost',
    (route) => route.abort(),
  );
  await page.goto(url);
  await start(page);
  await sleep(2500);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));
  const [before, began] = [await read(), performance.now()];
  for (let key = 0; key < SECONDS * 4; key++) {
    await page.keyboard.press(KEYS[key % KEYS.length], { delay: 50 });
    await sleep(Math.max(0, began + (key + 1) * 250 - performance.now()));
  }
  const [after, seconds] = [await read(), (performance.now() - began) / 1000];
  const status = await page.evaluate(() => Object(document.querySelector('fourfall-game')).state?.status);
  if (status && status !== 'playing') throw new Error(`the game was ${status} before the run had ended`);
  await page.close();
  /** @param {string} name */
  const rate = (name) => ((after[name] - before[name]) * 1000) / seconds;
  return { script: rate('ScriptDuration'), main: rate('TaskDuration') };
}

/** Runs in the page: counts frame callbacks, and times each key from its stamp to its first drawing. */
function probe() {
  const seen = { frames: 0, keys: /** @type {{ next: boolean, ms: number }[]} */ ([]) };
  Object.assign(window, { seen });
  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => request((time) => callback(time, seen.frames++));
  let drawn = 0;
  const pen = CanvasRenderingContext2D.prototype;
  pen.drawImage = new Proxy(pen.drawImage, {
    apply(draw, context, args) {
      drawn = performance.now();
      return draw.apply(context, args);
    },
  });
  /** @param {KeyboardEvent} event */
  const time = ({ timeStamp }) => {
    const heard = performance.now();
    request(() => seen.keys.push({ next: drawn >= heard, ms: drawn - timeStamp }));
  };
  // After the game's own listener, so that this frame callback runs after the game's.
  const { stopPropagation } = Event.prototype;
  KeyboardEvent.prototype.stopPropagation = function () {
    stopPropagation.call(this);
    time(this);
  };
}

/**
 * 400 keys that each change the picture, with the processor slowed four times; then frames at rest.
 * @param {Browser} browser
 * @param {string} url
 */
export async function responsiveness(browser, url) {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.addInitScript(probe);
  const seen = () => page.evaluate(() => Object(window).seen);
  const framesAtRest = async () => {
    const { frames } = await seen();
    await sleep(1000);
    return (await seen()).frames - frames;
  };
  await page.goto(url);
  const idle = await framesAtRest();
  await page.keyboard.press('Shift');
  // Each I clears a row, so that effects are running for most keys.
  await startGame(page, { mode: 'zen', board: 'XXX....XXX/'.repeat(16), queue: 'I'.repeat(100) });
  await sleep(500);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const before = (await seen()).keys.length;
  for (let key = 0; key < 400; key++) {
    await page.keyboard.press(['ArrowLeft', 'ArrowRight', 'Space', 'u'][key % 4]);
    await sleep(60 + (key % 17));
  }
  /** @type {{ next: boolean, ms: number }[]} */
  const keys = (await seen()).keys.slice(before);
  await page.keyboard.press('Escape');
  const paused = await framesAtRest();
  await page.close();
  const delays = keys.map(({ ms }) => ms).sort((a, b) => a - b);
  const inNextFrame = keys.filter(({ next }) => next).length;
  return { idle, paused, inNextFrame, keys: keys.length, median: delays[200], worst99: delays[395] };
}
