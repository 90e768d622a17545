// The engine's and the bot's speed, in Node.

import { readFileSync } from 'node:fs';
import { Match, perft, initSync as startBot } from '#bot';
import { Game, journalFrom, Playback, verify } from '#engine';
import '../scripts/engine.mjs';
import { median } from './browser.mjs';
import { costlyReplays } from './costly.mjs';

startBot({ module: readFileSync(new URL('../build/bot/fourfall_bg.wasm', import.meta.url)) });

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

/** @returns {number[]} The ms that the bot takes over a move, at 3 and at 30 minutes of a match between two like it. */
function moveCosts() {
  const game = new Game({ mode: 'versus', opponent: 3, seed: 1 });
  const [match, side] = [new Match(), game.opponent()];
  /** @type {number[][]} By minute. */
  const costs = [];
  for (let told = 0; game.time < 30 * 60_000 && game.status === 'playing'; ) {
    const news = journalFrom(game, told);
    told += news.length;
    const job = match.plan(news, game.time + 20);
    const minute = Math.floor(game.time / 60_000);
    costs[minute] = [...(costs[minute] ?? []), time(() => job.step(60_000))];
    // The player copies its keys, so that their attacks cancel and the match lasts.
    for (const [at, key] of job.answer().value.keys) {
      for (const each of [side, game]) {
        each.keyDown(key, at);
        each.keyUp(key, at);
      }
    }
  }
  return [2, 29].map((minute) => median(costs[minute] ?? [Number.NaN]));
}

export function measureWasm() {
  const [hour, tenHours] = [1, 10].map(longReplay);
  /** @type {(replay: Uint8Array, hours: number) => number} */
  const timesRealTime = (replay, hours) => (hours * 36e5) / median([0, 1, 2].map(() => time(() => verify(replay))));
  const playback = new Playback(hour);
  while (playback.advance() !== undefined);
  const seeks = Array.from({ length: 200 }, (_, seek) => time(() => playback.seek((seek * 1_234_567) % 36e5)));
  let placements = 0;
  const counting = time(() => {
    placements = perft('IOLJSZT');
  });
  /** @param {Uint8Array} replay */
  const perByte = (replay) => time(() => verify(replay)) / replay.length;
  return {
    costly: costlyReplays().map(([name, replay]) => {
      // By turns, and the best of each, so that a busy moment tells on neither.
      const rounds = Array.from({ length: 7 }, () => [perByte(replay), perByte(hour)]);
      const [cost, ordinary] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
      return { name, times: cost / ordinary, seconds: (cost * 2 ** 22) / 1000 };
    }),
    moves: moveCosts(),
    hour: timesRealTime(hour, 1),
    tenHours: timesRealTime(tenHours, 10),
    worstSeek: Math.max(...seeks),
    placements: placements / counting / 1000,
  };
}
