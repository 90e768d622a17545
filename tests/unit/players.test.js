// What the page makes of a player's typing, sets and medals.

import './kit.js';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ladder } from '#catalog';
import { medalOf } from '#engine';
import { readTime, writeTime } from '../../www/features/settings/typed.js';
import { newRun, nextRun } from '../../www/lib/games/run.js';
import { DEFAULTS, sanitise } from '../../www/lib/storage/settings.js';

test('a typed time is read in either unit, however it is written', () => {
  const cases = {
    100: [100, 1667],
    ' 7.5 ': [8, 125],
    '7,5': [8, 125],
    '.5': [1, 8],
    '６Ｆ': [100, 100],
    '83 ms': [83, 83],
    '2 frames': [33, 33],
    '10帧': [167, 167],
  };
  for (const [text, wanted] of Object.entries(cases))
    assert.deepEqual([readTime(text, false), readTime(text, true)], wanted, text);
  for (const text of ['', 'fast', '-1', '1e3', '1,000', '0x10', '1.2.3', '5 s'])
    assert.equal(readTime(text, false), undefined, text);
});

test('every time comes back from frames to the same millisecond', () => {
  for (let ms = 0; ms <= 1000; ms++) assert.equal(readTime(writeTime(ms, true), true), ms);
});

test('a set runs to its last win, and leaving a round starts it again', () => {
  let run = newRun(2);
  const scores = ['won', 'over', 'won', 'over', undefined].map((status) => {
    run = nextRun(run, status);
    return run.score.join();
  });
  assert.deepEqual([scores, run.tries], [['1,0', '1,1', '0,0', '0,1', '0,0'], 6]);
});

test('a medal takes its figure, a win where there is one to be had, and no help', () => {
  const medal = (variant, figures) => medalOf({ variant, ranked: true, status: 'won', ...figures });
  assert.deepEqual(
    [300_001, 300_000, 80_000, 39_000].map((time) => medal('sprint:40', { time })),
    [0, 1, 3, 4],
  );
  assert.equal(medal('sprint:40', { time: 1000, status: 'over' }), 0);
  assert.equal(medal('sprint:40', { time: 1000, ranked: false }), 0);
  assert.equal(medal('sprint:40:width=4', { time: 1000 }), 0);
  assert.equal(medal('marathon:1:150', { score: 40_000, status: 'over' }), 2);
  assert.deepEqual(
    ladder.map((opponent) => medal(`versus:${opponent}`)),
    [1, 1, 1, 1, 2, 2, 3, 3, 3, 4, 5],
  );
});

test('a bad list among the settings costs only itself', () => {
  const good = { figures: ['apm'], portrait: [10, 90, 150], learned: ['key left'], music: 0 };
  assert.deepEqual(sanitise(good), { ...DEFAULTS, ...good });
  assert.deepEqual(
    sanitise({ figures: ['apm', 'x'], portrait: [1, 2, 999], landscape: 'x', learned: [{}], music: 'loud' }),
    DEFAULTS,
  );
});
