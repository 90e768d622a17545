// The limits on what is stored, and what expires.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { until } from '../kit.js';
import { DAY, HOUR, playWell, signedRun, signingKeyOf } from './client.js';
import { apiFor, assertConsistent, awayFromMidnight, countOf } from './setup.js';

const PLAN = { name: 'Cup', options: { mode: 'ultra' }, ends: Date.now() + DAY };

/** Moves every date that expiry goes by into the past, and restarts the server, which then sweeps. */
async function daysLater(api, days) {
  await api.kill();
  const dates = {
    players: 'expires',
    secrets: 'expires',
    contests: 'expires',
    entries: 'expires',
    runs: 'idle_since',
    matches: 'ended',
  };
  const moves = Object.entries(dates).map(([table, date]) => `update ${table} set ${date} = ${date} - ${days * DAY}`);
  await api.database.run(moves.join(';'));
  return api.restart();
}

describe('limits', { concurrency: 3 }, () => {
  test('each address has its own allowance of players, runs, contests, reports and codes', async (t) => {
    const hourly = ['playersPerHour', 'contestsPerHour', 'reportsPerHour'];
    const limits = [...hourly, 'runsPerMinute', 'codesPerMinute'].map((name) => `${name}=1`);
    const api = await apiFor(t, '--proxied', ...limits);
    const [ann] = await api.players('Ann');
    const { replay } = await api.post(ann, 'ultra');
    for (const [atOnce, call, body] of [
      [10, 'POST players', { name: 'Bob' }],
      [30, 'POST runs', { board: 'ultra' }],
      [10, 'POST contests', PLAN],
      [3, `POST replays/${replay}/reports`, { reason: 'name' }],
      [5, 'POST keys', { code: 'x' }],
    ]) {
      const from = (address) => [call, ann, body, { 'x-forwarded-for': address }];
      for (let count = 0; count < atOnce; count++) assert.notEqual((await api.send(...from('192.0.2.1'))).status, 429);
      await api.refuses('429 tooManyRequests', ...from('192.0.2.1'));
      assert.notEqual((await api.send(...from('192.0.2.2'))).status, 429);
    }
  });

  test('a body, a replay and a game have a largest size', async (t) => {
    const api = await apiFor(t, 'replayBytes=2000', 'gameSeconds=5');
    const [ann] = await api.players('Ann');
    await api.refuses('413 requestTooLarge', 'POST players', undefined, { name: 'a'.repeat(1024) });
    const { call, run } = await api.play('ultra');
    await api.refuses('422 damaged', call, ann, new Uint8Array(2000));
    await api.refuses('413 requestTooLarge', call, ann, new Uint8Array(2001));
    const unmeasured = { body: new Blob([new Uint8Array(2001)]).stream(), duplex: 'half' };
    const headers = { authorization: `Bearer ${ann.key}` };
    const answer = await fetch(`${api.url}api/runs/${run}`, { method: 'PUT', headers, ...unmeasured });
    assert.deepEqual([answer.status, (await answer.json()).error], [413, 'requestTooLarge']);
    const old = signedRun(await signingKeyOf(api.database), 'ultra', Date.now() - HOUR);
    const lasting = (from) => playWell({ mode: 'ultra', seed: old.seed }, { pieces: 0, from }).bytes;
    await api.refuses('413 requestTooLarge', `PUT runs/${old.run}`, ann, lasting(6000));
    await api.ok(`PUT runs/${old.run}`, ann, lasting(4000));
  });

  test('players, a player’s contests and a contest’s runs are limited, also after a restart', async (t) => {
    const limits = ['players=2', 'contestsPerPlayer=1', 'runsPerContest=2'];
    let api = await apiFor(t, ...limits);
    const [ann, bob] = await api.players('Ann', 'Bob');
    const board = `contest:${(await api.contest(ann)).id}`;
    for (const player of [ann, bob]) await api.post(player, board);
    for (const _ of ['before', 'after']) {
      await api.refuses('507 full', 'POST players', undefined, { name: 'Cat' });
      await api.refuses('409 tooManyContests', 'POST contests', ann, PLAN);
      const { call, bytes } = await api.play(board);
      await api.refuses('409 contestFull', call, bob, bytes);
      api = await api.restart(...limits);
    }
  });

  test('results that are no bests count as stored too, and at the limit all can still be read', async (t) => {
    let api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const best = await api.post(ann, 'ultra', (options) => playWell(options, { pieces: 40 }));
    const board = `contest:${(await api.contest(ann)).id}`;
    await api.database.run('update replays set size = 995000');
    api = await api.restart('storedMegabytes=1');
    let [waiting, taken] = [await api.play('ultra'), 0];
    for (; taken < 20 && (await api.send(waiting.call, ann, waiting.bytes)).status === 200; taken++)
      waiting = await api.play('ultra');
    assert.ok(taken > 0 && taken < 10, `${taken}`);
    api = await api.restart('storedMegabytes=1');
    await api.refuses('507 full', waiting.call, ann, waiting.bytes);
    api = await api.restart('storedMegabytes=0');
    await api.refuses('507 full', 'POST contests', ann, PLAN);
    await api.refuses('507 full', `POST runs/${(await api.deal(board)).run}/start`, ann);
    assert.deepEqual(await api.ok(best.call, ann, best.bytes), { rank: 1, of: 1 });
    assert.deepEqual(await api.standings('ultra'), ['1 Ann']);
    api = await api.restart('storedMegabytes=2');
    await api.ok(waiting.call, ann, waiting.bytes);
  });

  test('what is unclaimed expires in its time, and a best of all time never does', async (t) => {
    await awayFromMidnight();
    let api = await apiFor(t);
    const [ann, bob] = await api.players('Ann', 'Bob', 'Idle');
    const best = await api.post(ann, 'ultra', (options) => playWell(options, { pieces: 40 }));
    await api.post(ann, 'ultra');
    await api.post(ann, 'daily', playWell);
    const [played] = [await api.contest(ann), await api.contest(ann)];
    await api.post(ann, `contest:${played.id}`);
    await api.ok('POST me/codes', ann, { kind: 'link' });
    await api.walkover(t, [ann, bob]);
    const left = { players: 3, secrets: 4, contests: 2, runs: 4, entries: 4, replays: 3, matches: 2 };
    const counts = `select ${Object.keys(left).map((table) => `(select count(*) from ${table}) as ${table}`)}`;
    let today = 0;
    for (const [day, change] of [
      [0, {}],
      [13, { secrets: 3, entries: 3 }],
      [29, { runs: 3 }],
      [32, { players: 2, secrets: 2, contests: 1 }],
      [61, { entries: 2, replays: 2 }],
      [364, { runs: 2 }],
      [367, { contests: 0, runs: 1, entries: 1, replays: 1, matches: 0 }],
    ]) {
      [api, today] = [await daysLater(api, day - today), day];
      const expected = JSON.stringify([Object.assign(left, change)]);
      await until(async () => JSON.stringify(await api.database.rows(counts)) === expected, `day ${day}: ${expected}`);
    }
    assert.deepEqual(await api.get(`replays/${best.replay}`), Buffer.from(best.bytes));
    assert.equal((await api.get(`players/${bob.id}`)).rating, 1338);
    await assertConsistent(api.database);
  });

  test('a sweep goes on until all that has expired is gone', async (t) => {
    const api = await apiFor(t);
    await api.database.run(`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < 350)
      insert into players (id, name, made, expires, rating, deviation, volatility, rated)
      select 'p' || n, 'Idle', 0, 1, 1500, 350, 0.06, 0 from numbers`);
    await api.restart();
    await until(async () => (await countOf(api.database, 'players')) === 0);
  });
});
