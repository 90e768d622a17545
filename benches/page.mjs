// `npm run bench [-- DIR]`: the page's figures. DIR is a checkout of simonlc/tetr.js, to measure in the same run.

import '../scripts/build.mjs';
import { fileAnswer, serve } from '../scripts/serve.mjs';
import { median, setUp } from './browser.mjs';
import { lateFrames } from './frames.mjs';
import { libraryCosts } from './library.mjs';
import { costOfPlay, responsiveness } from './play.mjs';
import { soundFigures } from './sound.mjs';

const ROUNDS = 3;

/** @type {(name: string, value: string) => void} */
const report = (name, value) => console.log(`${name.padEnd(36)}${value}`);

const { chromium, site, launch } = await setUp();
const browser = await chromium.launch(launch);
const peerFolder = process.argv[2];
const peer = peerFolder && (await serve((path) => fileAnswer(peerFolder, path)));

/** @param {import('./browser.mjs').Page} page By a click, as the peer's is, which also lets its sound start. */
async function startSprint(page) {
  await page.locator('[name="door play"]').click();
  await page.locator('[name=sprint]').click();
  await page.waitForFunction(() => Object(document.querySelector('fourfall-game')).state.status === 'playing');
}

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

const keys = await responsiveness(browser, site.url);
report('frame callbacks, idle and paused', `${keys.idle} and ${keys.paused}`);
report('keys in the next frame, 4× slower', `${keys.inNextFrame} of ${keys.keys}`);
report('key to drawing, 4× slower', `median ${keys.median.toFixed(1)} ms, 99th ${keys.worst99.toFixed(1)} ms`);
const match = { mode: 'versus', level: 5, seed: 1 };
report('late frames, no bot', await lateFrames(browser, site.url, { mode: 'sprint', seed: 1 }, { workers: true }));
report('late frames, bot in a worker', await lateFrames(browser, site.url, match, { workers: true }));
report('late frames, bot in slices', await lateFrames(browser, site.url, match, { workers: false }));
for (const [name, { peak, loudness, high }] of Object.entries(await soundFigures(browser))) {
  report(
    `sound: ${name}`,
    `peak ${peak.toFixed(1)} dB, ${loudness.toFixed(1)} LUFS, ${Math.round(100 * high)}% above 300 Hz`,
  );
}
await browser.close();

for (const count of [500, 5000, 50_000]) {
  const { ms, long } = await libraryCosts(chromium, launch, site.url, count);
  const steps = Object.entries(ms).map(([step, taken]) => `${step} ${taken.toFixed(0)}`);
  report(`with ${count} games, in ms`, steps.join(', '));
  for (const [work, { seconds, longest }] of Object.entries(long)) {
    report(`  ${work}`, `${seconds.toFixed(1)} s, holding the page for ${longest.toFixed(0)} ms at most`);
  }
}
site.close();
if (peer) peer.close();

// Imported now, since it loads what the build has just made.
const wasm = (await import('./wasm.mjs')).measureWasm();
report('verify, one hour and ten', `${Math.round(wasm.hour)} and ${Math.round(wasm.tenHours)} times real time`);
for (const { name, times, seconds } of wasm.costly) {
  report(`  ${name}`, `${times.toFixed(1)} times that cost a byte; ${seconds.toFixed(1)} s for 4 MiB`);
}
report('a move at 3 and at 30 minutes', `${wasm.moves.map((ms) => ms.toFixed(2)).join(' and ')} ms`);
report('worst of 200 seeks in an hour', `${wasm.worstSeek.toFixed(1)} ms`);
report('review of 100 pieces', `${Math.round(wasm.review)} ms`);
report('placements counted in wasm', `${wasm.placements.toFixed(0)} M a second`);
