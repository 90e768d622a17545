// `npm run bench [-- PART... DIR]`: the page's figures, from the parts that are named or else from all of them.
// DIR is a checkout of simonlc/tetr.js, which `play` then measures in the same run.

import '../scripts/build.mjs';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { median, runParts, setUp } from './browser.mjs';
import { lateFrames } from './frames.mjs';
import { libraryCosts } from './library.mjs';
import { costOfPlay, responsiveness } from './play.mjs';
import { soundFigures } from './sound.mjs';

const ROUNDS = 3;

/** @type {(name: string, value: string) => void} */
const report = (name, value) => console.log(`${name.padEnd(36)}${value}`);

const words = process.argv.slice(2);
const peerFolder = words.find((word) => existsSync(join(word, 'index.html')));
const { chromium, site, launch } = await setUp();
const browser = await chromium.launch(launch);

/** @param {import('./browser.mjs').Page} page By a click, as the peer's is, which also lets its sound start. */
async function startSprint(page) {
  await page.locator('[name="door play"]').click();
  await page.locator('[name=sprint]').click();
  await page.waitForFunction(() => Object(document.querySelector('fourfall-game')).state.status === 'playing');
}

async function play() {
  const peer = peerFolder && (await serve((path) => fileAnswer(peerFolder, path)));
  const [ours, theirs] = /** @type {{ script: number, main: number }[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await costOfPlay(browser, site.url, startSprint));
    if (peer) theirs.push(await costOfPlay(browser, peer.url, (page) => page.getByText('Play Sprint').click()));
  }
  for (const figure of /** @type {const} */ (['script', 'main'])) {
    const [own, other] = [ours, theirs].map((runs) => median(runs.map((run) => run[figure])));
    const versus = peer ? `; the peer ${other.toFixed(1)}; ratio ${(own / other).toFixed(3)}` : '';
    report(`${figure} time in play`, `${own.toFixed(1)} ms a second${versus}`);
  }
  if (peer) peer.close();
}

async function keys() {
  const seen = await responsiveness(browser, site.url);
  report('frame callbacks, idle and paused', `${seen.idle} and ${seen.paused}`);
  report('keys in the next frame, 4× slower', `${seen.inNextFrame} of ${seen.keys}`);
  report('key to drawing, 4× slower', `median ${seen.median.toFixed(1)} ms, 99th ${seen.worst99.toFixed(1)} ms`);
}

async function frames() {
  const match = { mode: 'versus', level: 5, seed: 1 };
  report('late frames, no bot', await lateFrames(browser, site.url, { mode: 'sprint', seed: 1 }, { workers: true }));
  report('late frames, bot in a worker', await lateFrames(browser, site.url, match, { workers: true }));
  report('late frames, bot in slices', await lateFrames(browser, site.url, match, { workers: false }));
}

async function sound() {
  for (const [name, { peak, loudness, high }] of Object.entries(await soundFigures(browser))) {
    report(
      `sound: ${name}`,
      `peak ${peak.toFixed(1)} dB, ${loudness.toFixed(1)} LUFS, ${Math.round(100 * high)}% above 300 Hz`,
    );
  }
}

/** GAMES names other sizes, as `500,1000`. */
async function library() {
  for (const count of process.env.GAMES?.split(',').map(Number) ?? [500, 5000, 50_000]) {
    const { ms, long } = await libraryCosts(chromium, launch, site.url, count);
    const steps = Object.entries(ms).map(([step, taken]) => `${step} ${taken.toFixed(0)}`);
    report(`with ${count} games, in ms`, steps.join(', '));
    for (const [work, { seconds, longest }] of Object.entries(long)) {
      report(`  ${work}`, `${seconds.toFixed(1)} s, holding the page for ${longest.toFixed(0)} ms at most`);
    }
  }
}

async function engine() {
  // Imported now, since it loads what the build has just made.
  const wasm = (await import('./wasm.mjs')).measureWasm();
  report('verify, one hour and ten', `${Math.round(wasm.hour)} and ${Math.round(wasm.tenHours)} times real time`);
  for (const { name, times, seconds } of wasm.costly) {
    report(`  ${name}`, `${times.toFixed(1)} times that cost a byte; ${seconds.toFixed(1)} s for 4 MiB`);
  }
  report('a move at 3 and at 30 minutes', `${wasm.moves.map((ms) => ms.toFixed(2)).join(' and ')} ms`);
  report('worst of 200 seeks in an hour', `${wasm.worstSeek.toFixed(1)} ms`);
  report('placements counted in wasm', `${wasm.placements.toFixed(0)} M a second`);
}

const named = words.filter((word) => word !== peerFolder);
await runParts({ play, keys, frames, sound, library, engine }, named);
await browser.close();
site.close();
