// `importReplay` as it is shipped.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { importReplay, init, review } from '../../dist/coach.js';
import { Game, init as initEngine, verify } from '../../dist/engine.js';

await Promise.all([init(), initEngine()]);

const sample = (name) => readFileSync(new URL(`../samples/imports/${name}`, import.meta.url));

/** The field that a game's moves leave, worked out here from nothing else. */
function fieldAfter(moves) {
  let rows = [];
  for (const { cells, garbage } of moves) {
    for (const [x, y] of cells) {
      while (rows.length <= y) rows.push(Array(10).fill(false));
      rows[y][x] = true;
    }
    rows = rows.filter((row) => row.includes(false));
    for (const hole of garbage) rows.unshift(Array.from({ length: 10 }, (_, x) => x !== hole));
  }
  return rows;
}

test('a game’s moves and its replay come to the same field', () => {
  const { source, games } = importReplay(sample('match.ttrm'));
  assert.deepEqual([source, games.length], ['tetrio', 6]);
  assert.ok(games.some(({ moves }) => moves.some(({ garbage }) => garbage.length)));
  for (const { replay, moves, exact } of games) {
    const [game, rows] = [Game.fromReplay(replay), fieldAfter(moves)];
    const expected = Array.from({ length: 230 }, (_, at) => rows[22 - Math.floor(at / 10)]?.[at % 10] ?? false);
    assert.deepEqual([exact, [...game.cells()].map(Boolean)], [true, expected]);
    assert.equal(game.opponent().status, game.status === 'won' ? 'over' : 'won');
  }
});

test('text and bytes give the same games, which the coach reviews', () => {
  for (const name of ['sprint.ttr', 'jstris-sprint.txt', 'jstris-cheese.txt']) {
    const { games } = importReplay(sample(name));
    assert.deepEqual(importReplay(`${sample(name)}`).games, games);
    assert.equal(review(games[0].replay).pieces, games[0].moves.length);
    assert.equal(verify(games[0].replay).status, 'won');
  }
});

test('a new game from an imported one’s options takes keys', () => {
  const game = new Game(verify(importReplay(sample('sprint.ttr')).games[0].replay).options);
  game.keyDown('hardDrop', 100);
  assert.deepEqual([game.pieces, game.options.source], [1, undefined]);
});

test('a refusal has a code and names its cause', () => {
  assert.throws(() => importReplay('https://tetr.io/#R:0123456789ab'), { code: 'notAReplay', message: /only a link/ });
  assert.throws(() => importReplay(sample('match.ttrm').subarray(0, 9000)), { code: 'cutShort' });
  assert.throws(() => importReplay(new Uint8Array(40 << 20)), { code: 'tooLarge', message: /32 MiB/ });
  assert.throws(() => importReplay('\r\n'), { code: 'notAReplay', message: 'the file is empty' });
  assert.throws(() => importReplay(7), { code: 'invalid' });
});
