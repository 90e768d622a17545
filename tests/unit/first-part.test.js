// What the page does before the rest of the engine has come. Every other test starts the whole of it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { modes } from '#catalog';
import { Game, resolve } from '#engine';
import { attributesOf } from '../../www/app/attributes.js';
import { isWhole, link } from '../../www/app/load.js';
import { optionsOf } from '../../www/app/modes.js';
import { recordOf } from '../../www/app/storage/rows.js';
import { bestOf, setupOfVariant } from '../../www/app/variants.js';

await link(new WebAssembly.Module(readFileSync(new URL('../../build/engine/first.wasm', import.meta.url))));

test('each mode is played, recorded and ranked', () => {
  for (const mode of Object.keys(modes).filter((each) => !modes[each].needsGoal)) {
    const game = new Game({ ...optionsOf(mode), seed: 20261225 });
    game.keyDown('hardDrop', 10);
    const record = { ...recordOf(game, { id: 'a', date: 0, ranked: true }), status: 'won', score: 10 };
    assert.equal(setupOfVariant(record.variant).variant, record.variant);
    assert.equal(bestOf([record]), resolve(game.options).rank && record);
    assert.ok(game.replay().length > 0);
  }
  assert.equal(isWhole(), false);
});

test('a variant that needs the rest is an error, and not taken for unknown', () => {
  assert.throws(() => setupOfVariant('sprint:40:width=4'), TypeError);
});

test('any board that the attributes offer at once is one that it can read', () => {
  let count = 0;
  for (let code = 0; code < 0x3100; code++) {
    const board = `X${String.fromCharCode(code)}XX__XXXX`;
    const asked = attributesOf({ getAttribute: (name) => (name === 'board' ? board : null) }).asked();
    if (asked instanceof Promise) {
      // There is no file to fetch here.
      asked.catch(() => {});
      continue;
    }
    count++;
    try {
      resolve(asked.offer.options);
    } catch (error) {
      assert.equal(error.code, 'invalid', board);
    }
  }
  assert.ok(count > 20);
});
