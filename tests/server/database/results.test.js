// When a result counts.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Game, verify } from '#engine';
import { sleep } from '../kit.js';
import { tap } from '../scripted.js';
import { DAY, dropAll, ended, playWell, signedRun, signingKeyOf } from './client.js';
import { apiFor, assertConsistent, awayFromMidnight, countOf } from './setup.js';

const withPieces = (pieces) => (options) => playWell(options, { pieces });
const dailyOf = (date) => `daily:${new Date(date).toISOString().slice(0, 10).replaceAll('-', '')}`;

describe('results', { concurrency: 3 }, () => {
  test('a player is made, a run is dealt, and its replay is posted, listed and fetched', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const own = { handling: { das: 50, arr: 0 } };
    const result = await api.post(ann, 'ultra', (options) => dropAll({ ...options, ...own }));
    assert.deepEqual(result.place, { rank: 1, of: 1 });
    const { of, entries } = await api.get('boards/ultra');
    const { score, time, replay } = result;
    const [{ posted }] = entries;
    assert.deepEqual(
      [of, entries],
      [1, [{ rank: 1, player: { id: ann.id, name: 'Ann' }, score, time, replay, posted }]],
    );
    const bytes = await api.get(`replays/${replay}`);
    assert.deepEqual(bytes, Buffer.from(result.bytes));
    assert.equal(verify(bytes).score, score);
    assert.notEqual((await api.deal('ultra')).options.seed, result.options.seed);
    assert.doesNotMatch(api.server.output, /INFO|WARN|ERROR/);
  });

  test('each standard mode has a board, and the others have none', async (t) => {
    await awayFromMidnight();
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    for (const board of ['sprint:40', 'sprint:20', 'ultra', 'marathon', 'dig', 'tall', 'wide', 'daily']) {
      const { run, board: name } = await api.deal(board);
      assert.equal((await api.get(`boards/${name}`)).of, 0);
      // Only a run whose board is known gets as far as being played.
      await api.refuses('422 damaged', `PUT runs/${run}`, ann, 'nonsense');
    }
    assert.equal((await api.deal('daily')).board, dailyOf(Date.now()));
    for (const board of ['zen', 'versus', 'puzzle', 'sprint:0', 'daily:20261301', 'contest:1', 'chess']) {
      await api.refuses('404 notFound', 'POST runs', undefined, { board });
      await api.refuses('404 notFound', `GET boards/${board}`);
    }
    await api.refuses('409 notOpen', 'POST runs', undefined, { board: dailyOf(Date.now() + DAY) });
    await api.refuses('409 closed', 'POST runs', undefined, { board: dailyOf(Date.now() - 2 * DAY) });
    const boards = ['ultra', 'ultra', 'chess', dailyOf(Date.now() + DAY), 'sprint:40'];
    const stock = await api.ok('POST deals', undefined, { boards });
    assert.deepEqual(
      stock.map(({ board }) => board),
      ['ultra', 'ultra', 'sprint:40'],
    );
    assert.equal(new Set(stock.map(({ run }) => run)).size, 3);
    await api.refuses('422 invalid', 'POST deals', undefined, { boards: Array(101).fill('ultra') });
  });

  test('a result that is not the dealt game, fairly played to its end, is refused and stores nothing', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const { call, run, bytes, options } = await api.play('ultra');
    await api.refuses('401 noKey', call, undefined, bytes);
    await api.refuses('401 noKey', call, { key: ann.id }, bytes);
    const key = await signingKeyOf(api.database);
    const others = [signedRun('another key', 'ultra', Date.now()), signedRun(key, 'ultra', Date.now() - 15 * DAY)];
    for (const token of ['x', run.replace('ultra', 'dig'), ...others.map((other) => other.run)])
      await api.refuses('404 noRun', `PUT runs/${token}`, ann, bytes);
    for (const damaged of [bytes.subarray(0, -1), bytes.with(20, bytes[20] ^ 1), new Uint8Array()])
      await api.refuses('422 damaged', call, ann, damaged);
    for (const change of [{ seed: (options.seed ^ 1) >>> 0 }, { mode: 'marathon' }, { rules: { hold: false } }])
      await api.refuses('422 otherGame', call, ann, dropAll({ ...options, ...change }).bytes);
    const [placed, unfinished] = [new Game(options), new Game(options)];
    placed.place(placed.placements()[0], 1);
    while (placed.status === 'playing') tap(placed, 'hardDrop', 1);
    tap(unfinished, 'hardDrop', 1);
    await api.refuses('422 unranked', call, ann, ended(placed).bytes);
    await api.refuses('422 noResult', call, ann, ended(unfinished).bytes);
    const lost = await api.play('sprint:40');
    await api.refuses('422 noResult', lost.call, ann, lost.bytes);
    assert.equal(await countOf(api.database, 'runs'), 0);
    assert.deepEqual(await api.ok(call, ann, bytes), { rank: 1, of: 1 });
  });

  test('a result that comes sooner than it could have been played is told how long to wait', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const { run, options } = await api.deal('ultra');
    const long = playWell(options, { pieces: 0, from: 60_000 });
    const { retryAfter } = await api.refuses('425 tooEarly', `PUT runs/${run}`, ann, long.bytes);
    assert.ok(retryAfter > 0 && retryAfter <= long.time, `${retryAfter}`);
    const short = playWell(options, { pieces: 0, from: 1000 });
    await sleep(short.time + 2);
    assert.deepEqual(await api.ok(`PUT runs/${run}`, ann, short.bytes), { rank: 1, of: 1 });
  });

  test('a run has one result, however many are sent at once', async (t) => {
    const api = await apiFor(t);
    const [ann, bob] = await api.players('Ann', 'Bob');
    const same = await api.play('ultra');
    const places = await Promise.all(Array.from({ length: 12 }, () => api.ok(same.call, ann, same.bytes)));
    assert.deepEqual(places, Array(12).fill({ rank: 1, of: 1 }));
    await api.refuses('409 runUsed', same.call, bob, same.bytes);
    await api.refuses('409 runUsed', same.call, ann, playWell(same.options, { pieces: 20 }).bytes);

    const { call, options } = await api.play('ultra');
    const rivals = [5, 10, 15, 20].flatMap((pieces) => [ann, bob].map((who) => [who, playWell(options, { pieces })]));
    const answers = await Promise.all(rivals.map(([who, { bytes }]) => api.send(call, who, bytes)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, ...Array(7).fill(409)]);
    assert.equal(await countOf(api.database, 'runs'), 2);
    await assertConsistent(api.database);
  });

  test('many players improve on one board at once, and none is refused or miscounted', async (t) => {
    const api = await apiFor(t);
    const players = await api.players(...Array.from({ length: 12 }, (_, at) => `Player ${at}`));
    const games = await Promise.all(
      players.flatMap((who) => [1, 2, 3, 4, 5, 6].map(async () => [who, await api.play('ultra')])),
    );
    await Promise.all(games.map(([who, { call, bytes }]) => api.ok(call, who, bytes)));
    const { entries } = await api.get('boards/ultra');
    const bestOf = (id) => Math.max(...games.filter(([who]) => who.id === id).map(([, { score }]) => score));
    assert.deepEqual(
      entries.map(({ score }) => score),
      players.map(({ id }) => bestOf(id)).sort((a, b) => b - a),
    );
    await assertConsistent(api.database);
  });

  test('a worse result changes nothing, whether it is new or sent again after a better one', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const [first, best] = [await api.post(ann, 'ultra'), await api.post(ann, 'ultra', withPieces(30))];
    const board = await api.get('boards/ultra');
    assert.deepEqual(
      board.entries.map(({ replay }) => replay),
      [best.replay],
    );
    const later = await api.post(ann, 'ultra');
    for (const { call, bytes, replay } of [first, later]) {
      assert.deepEqual(await api.ok(call, ann, bytes), { rank: 1, of: 1 });
      await api.refuses('404 notFound', `GET replays/${replay}`);
    }
    assert.deepEqual(await api.get('boards/ultra'), board);
    await assertConsistent(api.database);
  });

  test('where all have the same pieces, another player’s game is refused as a copy', async (t) => {
    const api = await apiFor(t);
    const [ann, bob] = await api.players('Ann', 'Bob');
    const board = `contest:${(await api.contest(ann, { samePieces: true })).id}`;
    const original = await api.post(ann, board, withPieces(30));
    const { call, options } = await api.play(board);
    assert.deepEqual(options, original.options);
    await api.refuses('409 copied', call, bob, original.bytes);
    assert.equal((await api.ok(call, bob, playWell(options, { pieces: 22 }).bytes)).of, 2);
  });
});
