// `npm run bench:match`: late frames over whole matches in which the player plays, by real keys: against Master, the same
// keys with no opponent, and in a room over a bad line. MINUTES changes their length.
// The player makes the opponent's moves just after it, and garbage waits, so that every attack cancels and the match lasts.

import '../scripts/build.mjs';
import assert from 'node:assert/strict';
import { buildServer } from '../scripts/server.mjs';
import { setUp, startGame, VIEWPORT } from './browser.mjs';

await buildServer();
// Imported now, since they need the build.
const { badLine, SEED, sleep, startRooms } = await import('../tests/server/kit.js');
const { play, Scripted } = await import('../tests/server/scripted.js');
const { KEYS } = await import('../tests/e2e/autoplay.js');
const { plannedKeys } = await import('../tests/e2e/rooms.js');

/** @typedef {import('./browser.mjs').Page} Page */

const MATCH_MS = Number(process.env.MINUTES ?? 10) * 60_000;
const RULES = { garbageDelay: 10_000, gravity: 3000 };
/** A frame and a half at 60 Hz. */
const LATE_MS = 25;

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
  await page.evaluate(() => void Object(window).watch());
  for (const began = performance.now(); performance.now() - began < MATCH_MS; await sleep(100)) {
    for (const key of await dueKeys(page, performance.now() - began)) await page.keyboard.press(key, { delay: 8 });
  }
  const { status, pieces, lines } = await page.locator('fourfall-game').evaluate((game) => Object(game).state);
  /** @type {{ gaps: [number, number][], longest: number }} */
  const { gaps, longest } = await page.evaluate(() => Object(window).seen);
  await page.close();
  assert.equal(status, 'playing', `${name}: the match ended early, after ${pieces} pieces`);
  const late = gaps.filter(([gap]) => gap > LATE_MS);
  const most = (/** @type {number} */ part) => Math.max(0, ...late.map((frame) => frame[part])).toFixed(1);
  console.log(`${name}: ${pieces} pieces and ${lines} lines; ${late.length} of ${gaps.length} frames late,`);
  console.log(
    `  the latest after ${most(0)} ms. Messages took at most ${most(1)} ms of one; the longest, ${longest.toFixed(1)} ms`,
  );
}

/** @type {{ at: number, keys: string[] }[]} */
const played = [];
/** @type {(schedule: typeof played) => (page: Page, elapsed: number) => string[]} */
const following = (schedule) => (_, elapsed) => (schedule[0]?.at <= elapsed && schedule.shift()?.keys) || [];

await measure(
  'against Master',
  site.url,
  (page) => startGame(page, { mode: 'versus', level: 5, seed: 1, rules: RULES }),
  async (page, at) => {
    /** @type {[number, keyof typeof KEYS][][]} */
    const plans = await page.evaluate(() => Object(window).seen.plans.splice(0));
    const keys = plans.flat().map(([, action]) => KEYS[action]);
    if (keys.length) played.push({ at, keys });
    return keys;
  },
);
await measure(
  'the same keys alone',
  site.url,
  (page) => startGame(page, { mode: 'marathon', lines: 'endless', seed: 1, rules: { gravity: RULES.gravity } }),
  following(played),
);

const rooms = await startRooms(['--page']);
process.on('exit', rooms.stop);
const line = await badLine(rooms.port);
const host = await Scripted.enter(rooms.url);
const plans = plannedKeys({ mode: 'versus', seed: SEED, rules: RULES }, MATCH_MS / host.pieceMs);
await measure(
  'in a room',
  `${line.url}#room=${host.room.id}`,
  async (page) => {
    await page.locator('.members').waitFor();
    await play(host, { rules: RULES });
    await page.waitForFunction(() => Object(document.querySelector('fourfall-game')).state.status === 'playing');
  },
  following(plans.map((keys, piece) => ({ at: (piece + 1) * host.pieceMs, keys: keys.split(' ') }))),
);
host.leave();
line.close();
rooms.stop();
site.close();
await browser.close();
