// Plays well through the page: the bot advises on a copy of the game, and real input does the rest.

import { readFileSync } from 'node:fs';
import * as engine from '#engine';
import { initSync, Job } from '../../build/bot/fourfall.js';
import '../../scripts/engine.mjs';
import { gameOf } from '../../www/lib/storage/index.js';
import { TASK } from './kit.js';

initSync({ module: readFileSync(new URL('../../build/bot/fourfall_bg.wasm', import.meta.url)) });

export const KEYS = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
  softDrop: 'ArrowDown',
  hardDrop: 'Space',
  rotateCw: 'ArrowUp',
  rotateCcw: 'z',
  rotate180: 'a',
  hold: 'c',
};
const HELD = { leftWall: 'left', rightWall: 'right', softDrop: 'softDrop' };

/** The game as the page last saved it, which takes in gravity and garbage. */
async function savedGame(player) {
  const [[save], chunks] = [await player.stored('saves'), await player.stored('chunks')];
  if (!save || !chunks.length) return new engine.Game((await player.heard('start')).at(-1).options);
  const journal = [];
  for (const { offset, bytes } of chunks) journal.splice(offset, bytes.length, ...bytes);
  const game = await gameOf({ journal: Uint8Array.from(journal), time: save.time }, TASK);
  game.releaseAll(save.time);
  return game;
}

/**
 * It plays by the keys, unless there is a `tap(action)` to press one control. Within a piece the copy's clock stands
 * still, so gravity must be gentle.
 */
export async function autoplay(player, { tap, pieces = Infinity } = {}) {
  await player.frame();
  for (let piece = 0; piece < pieces; piece++) {
    const copy = await savedGame(player);
    if ((await player.state()).status !== 'playing') return;
    const moved = (action) => {
      const before = `${copy.cells()}`;
      copy.keyDown(action, 0);
      copy.keyUp(action, 0);
      return `${copy.cells()}` !== before;
    };
    const actions = [];
    const job = new Job({ kind: 'hint', style: 'spins', allClear: false }, copy.replay());
    while (job.step(50) < 1);
    for (const step of job.answer().value.keys) {
      const action = HELD[step] ?? (step === 'down' ? 'softDrop' : step);
      if (HELD[step]) {
        while (moved(action)) actions.push(action);
      } else {
        moved(action);
        actions.push(action);
      }
    }
    job.free();
    copy.free();
    if (tap) {
      for (const action of actions) await tap(action);
      await player.frame();
    } else {
      await player.moves(actions.map((action) => KEYS[action]).join(' '));
    }
  }
}
