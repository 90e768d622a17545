// `npm run bench:match [-- PART...]`: late frames over whole matches in which the player plays, by real keys. MINUTES
// changes their length, and TRACES names a folder for a Chromium trace of each.
// The player makes the opponent's moves just after it, and garbage waits, so that every attack cancels and the match lasts.

import '../scripts/build.mjs';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { buildServer } from '../scripts/server.mjs';
import { runParts, setUp, startGame, VIEWPORT } from './browser.mjs';

// Imported now, since they need the build.
const { badLine, SEED, sleep, startRooms } = await import('../tests/server/kit.js');
const { play, Scripted } = await import('../tests/server/scripted.js');
const { KEYS } = await import('../tests/e2e/autoplay.js');
const { plannedKeys } = await import('../tests/e2e/rooms.js');

/** @typedef {import('./browser.mjs').Page} Page */

const MATCH_MS = Number(process.env.MINUTES ?? 10) * 60_000;
const RULES = { garbageDelay: 10_000, gravity: 3000 };
const MASTER_PIECE_MS = 333;
/** A frame and a half at 60 Hz. */
const LATE_MS = 25;
const { TRACES } = process.env;
const TRACED = ['toplevel', 'devtools.timeline', 'viz', 'cc'];

/** Runs in the page: times every frame, and every message from the bot or the server, with what it sets off at once. */
function probe() {
  const seen = { gaps: /** @type {[number, number][]} */ ([]), longest: 0, busy: 0, plans: /** @type {any[]} */ ([]) };
  /** @type {any} */
  let plan;
  for (const { prototype } of [Worker, WebSocket]) {
    const { set } = Object(Object.getOwnPropertyDescriptor(prototype, 'onmessage'));
    /** @param {(event: MessageEvent) => void} handler */
    const timed = (handler) => async (/** @type {MessageEvent} */ event) => {
      const start = performance.now();
      plan = event.data.result?.value ?? plan;
      handler(event);
      // Long enough for the promises that it has settled to run.
      for (let turn = 0; turn < 20; turn++) await 0;
      seen.busy += performance.now() - start;
      seen.longest = Math.max(seen.longest, performance.now() - start);
    };
    Object.defineProperty(prototype, 'onmessage', {
      set(handler) {
        set.call(this, handler && timed(handler));
      },
    });
  }
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {any} */ message) {
    // A plan that came too late is asked for again before its piece would have locked.
    if (plan?.until <= Object(document.querySelector('fourfall-game')).state.time + 20) seen.plans.push(plan.keys);
    plan = undefined;
    postMessage.call(this, message);
  };
  const watch = async () => {
    seen.longest = 0;
    for (let last = await new Promise(requestAnimationFrame); ; ) {
      seen.busy = 0;
      const stamp = await new Promise(requestAnimationFrame);
      seen.gaps.push([stamp - last, seen.busy]);
      last = stamp;
    }
  };
  Object.assign(window, { seen, watch });
}

/** Runs in a blank page: moves one square in every frame, and changes its colour at each key. */
function animateSquare() {
  const pen = Object(document.body.appendChild(document.createElement('canvas')).getContext('2d'));
  let keys = 0;
  addEventListener('keydown', () => keys++);
  requestAnimationFrame(function draw(stamp) {
    pen.clearRect(0, 0, 300, 150);
    pen.fillStyle = keys % 2 ? 'red' : 'blue';
    pen.fillRect((stamp / 10) % 270, 60, 30, 30);
    requestAnimationFrame(draw);
  });
}

const { chromium, site, launch } = await setUp();
const browser = await chromium.launch(launch);

/**
 * @param {string} name
 * @param {string} url
 * @param {(page: Page) => Promise<unknown>} start
 * @param {(page: Page, elapsed: number) => string[] | Promise<string[]>} dueKeys
 */
async function measure(name, url, start, dueKeys) {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  await page.addInitScript(probe);
  await page.goto(url);
  await start(page);
  if (TRACES) await browser.startTracing(page, { path: join(TRACES, `${name}.json`), categories: TRACED });
  await page.evaluate(() => void Object(window).watch());
  for (const began = performance.now(); performance.now() - began < MATCH_MS; await sleep(100)) {
    for (const key of await dueKeys(page, performance.now() - began)) await page.keyboard.press(key, { delay: 8 });
  }
  const state = await page.evaluate(() => Object(document.querySelector('fourfall-game')).state);
  /** @type {{ gaps: [number, number][], longest: number }} */
  const { gaps, longest } = await page.evaluate(() => Object(window).seen);
  if (TRACES) await browser.stopTracing();
  await page.close();
  if (state) assert.equal(state.status, 'playing', `${name}: the match ended early, after ${state.pieces} pieces`);
  const late = gaps.filter(([gap]) => gap > LATE_MS);
  const most = (/** @type {number} */ part) => Math.max(0, ...late.map((frame) => frame[part])).toFixed(1);
  const played = state ? `${state.pieces} pieces and ${state.lines} lines; ` : '';
  console.log(`${name}: ${played}${late.length} of ${gaps.length} frames late,`);
  console.log(
    `  the latest after ${most(0)} ms. Messages took at most ${most(1)} ms of one; the longest, ${longest.toFixed(1)} ms`,
  );
}

/**
 * @param {number} pieceMs
 * @returns {(page: Page, elapsed: number) => string[]} Gives the keys of a bot that plays a piece so often.
 */
function planned(pieceMs) {
  const plans = plannedKeys({ mode: 'versus', seed: SEED, rules: RULES }, MATCH_MS / pieceMs);
  let played = 0;
  return (_, elapsed) => (elapsed >= (played + 1) * pieceMs && plans[played++]?.split(' ')) || [];
}

/** The same keys on a page that does next to nothing, which shows the machine's own share. */
const control = () =>
  measure('control', 'about:blank', (page) => page.evaluate(animateSquare), planned(MASTER_PIECE_MS));

const MARATHON = { mode: 'marathon', lines: 'endless', seed: SEED, rules: { gravity: RULES.gravity } };
const alone = () => measure('alone', site.url, (page) => startGame(page, MARATHON), planned(MASTER_PIECE_MS));

const master = () =>
  measure(
    'against Master',
    site.url,
    (page) => startGame(page, { mode: 'versus', level: 5, seed: 1, rules: RULES }),
    async (page) => {
      /** @type {[number, keyof typeof KEYS][][]} */
      const plans = await page.evaluate(() => Object(window).seen.plans.splice(0));
      return plans.flat().map(([, action]) => KEYS[action]);
    },
  );

/** In a room, over a bad line. */
async function room() {
  await buildServer();
  const rooms = await startRooms(['--page']);
  process.on('exit', rooms.stop);
  const line = await badLine(rooms.port);
  const host = await Scripted.enter(rooms.url);
  await measure(
    'in a room',
    `${line.url}#room=${host.room.id}`,
    async (page) => {
      await page.locator('.members').waitFor();
      await play(host, { rules: RULES });
      await page.waitForFunction(() => Object(document.querySelector('fourfall-game')).state.status === 'playing');
    },
    planned(host.pieceMs),
  );
  host.leave();
  line.close();
  rooms.stop();
}

await runParts({ control, alone, master, room }, process.argv.slice(2));
site.close();
await browser.close();
