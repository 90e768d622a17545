// Replays made to cost as much a byte as they can, for the limit on `verify`'s work.

import { Game } from '#engine';

const BYTES = 1 << 18;
const TALL_STACK = 'XXXXXXXXX./'.repeat(17);
const RAPID = { das: 0, arr: 0, sdf: 'instant', guard: 0 };

/** @type {Record<string, [options: object, loop: string]>} A key is tapped; with + it stays down, and with ... it is held for 15 ms. */
const RECIPES = {
  'turns, a drop and an undo': [{}, 'rotateCw left left rotateCw rotateCw rotateCw hardDrop undo'],
  'hard drops': [{}, 'hardDrop'],
  'hard drops, in the largest well': [{ rules: { rows: 36, width: 16 } }, 'hardDrop'],
  'clears, four wide': [{ rules: { width: 4 } }, 'hardDrop'],
  'undo and redo': [{ board: TALL_STACK }, 'hardDrop undo redo undo redo undo redo undo redo undo'],
  'wall to wall': [{ handling: RAPID, rules: { width: 16 } }, '+left right right right right'],
  'wall to wall, a step at a time': [{ handling: { ...RAPID, arr: 1 }, rules: { width: 16 } }, 'left... right...'],
  'soft drops by undo': [
    { handling: RAPID, rules: { rows: 36 } },
    '+softDrop hardDrop undo redo undo redo undo redo undo',
  ],
  'falls, a step at a time': [{ handling: { sdf: 40 }, rules: { rows: 36, gravity: 1 } }, '+softDrop hardDrop...'],
  'all of those at once': [{ handling: RAPID, rules: { rows: 36, width: 16 } }, '+softDrop +left hardDrop'],
};

/** @type {(options: object, loop: string) => Uint8Array} */
function replayOf(options, loop) {
  const game = new Game({ mode: 'zen', seed: 1, ...options });
  for (let time = 0, round = 0; round % 1000 || (game.replay().length < BYTES && game.status === 'playing'); round++) {
    for (const step of loop.split(' ')) {
      const key = step.replace(/\W/g, '');
      if (key === 'undo' || key === 'redo') game[key](time);
      else game.keyDown(key, time);
      if (step.endsWith('...')) time += 15;
      if (key !== 'undo' && key !== 'redo' && !step.startsWith('+')) game.keyUp(key, time);
    }
  }
  return game.replay();
}

/** @returns {[name: string, replay: Uint8Array][]} */
export const costlyReplays = () => Object.entries(RECIPES).map(([name, recipe]) => [name, replayOf(...recipe)]);
