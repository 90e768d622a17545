// The JavaScript programs in `docs/api.md`, run as they are printed.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/tools.mjs';

const MANUAL = readFileSync(join(ROOT, 'docs/api.md'), 'utf8');
const PROGRAMS = [...MANUAL.matchAll(/^```js$(.*?)^```$/gms)].map(([, code]) => code);

/** In the checkout, the package can be imported by its own name. */
const run = (input) => execFileSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input, encoding: 'utf8' });

test('each program prints what its comment says', () => {
  const printing = PROGRAMS.filter((code) => code.includes('console.log'));
  assert.ok(printing.length >= 2);
  for (const code of printing) assert.equal(run(code).trim(), /^console\.log.* \/\/ (.+)$/m.exec(code)[1]);
});

test('the check of a score takes a finished game on the seed that was dealt, and no other', () => {
  const trial = `
    import { Game } from 'fourfall/engine';
    const played = (time, rules) => {
      const game = new Game({ mode: 'ultra', seed: 7, rules });
      game.keyDown('hardDrop', 100);
      // Pieces go to each wall in turn, so that the stack lasts for two minutes.
      for (let at = 1000; at <= time; at += 1000) {
        game.releaseAll(at);
        game.keyDown(game.pieces % 2 ? 'left' : 'right', at);
      }
      return game.replay();
    };
    const tries = [[played(120_000), 7], [played(120_000), 8], [played(1000), 7], [played(120_000, { width: 12 }), 7]];
    console.log(tries.map(([bytes, seed]) => scoreOf(bytes, seed) > 0).join());`;
  assert.equal(run(PROGRAMS.find((code) => code.includes('scoreOf')) + trial).trim(), 'true,false,false,false');
});
