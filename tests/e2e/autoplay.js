// Plays well through the page: the bot advises on a copy of the game, and real input does the rest.

import { readFileSync } from 'node:fs';
import { initSync, Job } from '../../build/bot/fourfall.js';
import { engine } from './kit.js';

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

/** `tap(action)` presses one control. The copy's clock stands still, so gravity must be gentle. */
export async function autoplay(player, tap, pieces = Infinity) {
  const { Game } = await engine();
  const copy = new Game((await player.heard('start')).at(-1).options);
  const moved = (action) => {
    const before = `${copy.cells()}`;
    copy.keyDown(action, 0);
    copy.keyUp(action, 0);
    return `${copy.cells()}` !== before;
  };
  while (copy.pieces < pieces && copy.status === 'playing' && (await player.state()).status === 'playing') {
    const job = Job.hint(copy.replay());
    while (job.step(50) < 1);
    for (const step of job.result().keys) {
      const action = HELD[step] ?? (step === 'down' ? 'softDrop' : step);
      if (HELD[step]) {
        while (moved(action)) await tap(action);
      } else {
        moved(action);
        await tap(action);
      }
    }
    job.free();
  }
}
