// The two shipped modules' speed, in Node.

import { readFileSync } from 'node:fs';
import { Job, perft, initSync as startBot } from '../build/bot/fourfall.js';
import { Game, Playback, initSync as startEngine, verify } from '../build/engine/fourfall.js';
import { median } from './browser.mjs';

/** @param {string} name */
const moduleOf = (name) => ({ module: readFileSync(new URL(`../build/${name}/fourfall_bg.wasm`, import.meta.url)) });
startEngine(moduleOf('engine'));
startBot(moduleOf('bot'));

/** @param {() => unknown} work */
function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** @param {number} hours Of zen at two pieces a second, with a turn and up to four shifts each. */
function longReplay(hours) {
  const game = new Game({ mode: 'zen', seed: 1 });
  for (let piece = 0; piece < hours * 7200; piece++) {
    const actions = ['rotateCw', ...Array((piece * 7) % 5).fill(piece % 2 ? 'left' : 'right'), 'hardDrop'];
    actions.forEach((action, index) => {
      game.keyDown(action, piece * 500 + index * 80);
      game.keyUp(action, piece * 500 + index * 80 + 40);
    });
  }
  return game.replay();
}

export function measureWasm() {
  const [hour, tenHours] = [1, 10].map(longReplay);
  /** @type {(replay: Uint8Array, hours: number) => number} */
  const timesRealTime = (replay, hours) => (hours * 36e5) / median([0, 1, 2].map(() => time(() => verify(replay))));
  const playback = new Playback(hour);
  const seeks = Array.from({ length: 200 }, (_, seek) => time(() => playback.seek((seek * 1_234_567) % 36e5)));
  const review = Job.review(longReplay(100 / 7200));
  let placements = 0;
  const counting = time(() => {
    placements = perft('IOLJSZT');
  });
  return {
    hour: timesRealTime(hour, 1),
    tenHours: timesRealTime(tenHours, 10),
    worstSeek: Math.max(...seeks),
    review: time(() => review.step(60_000)),
    placements: placements / counting / 1000,
  };
}
