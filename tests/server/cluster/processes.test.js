// Two processes on one PostgreSQL and one Redis.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { playWell } from '../database/client.js';
import { startPostgres } from '../database/databases.js';
import { apiOn, assertConsistent, countOf, UNSYNCED } from '../database/setup.js';
import { freePort, startRedis, until } from '../kit.js';
import { party } from '../scripted.js';

const folder = mkdtempSync(join(tmpdir(), 'fourfall-'));
const postgres = await startPostgres(folder, UNSYNCED);
after(() => postgres.stop().then(() => rmSync(folder, { recursive: true })));

/** They start at the same moment, on an empty database. */
async function cluster(t) {
  const [database, port] = [await postgres.newDatabase(), await freePort()];
  const redis = await startRedis(t, ['--port', `${port}`]);
  const start = async () => {
    const own = await freePort();
    return apiOn(
      t,
      database,
      '--redis',
      `redis://127.0.0.1:${port}`,
      '--port',
      `${own}`,
      '--public-address',
      `127.0.0.1:${own}`,
    );
  };
  const both = await Promise.all([start(), start()]);
  for (const { server } of both) assert.doesNotMatch(server.output, /INFO|WARN|ERROR/);
  return { both, database, redis };
}

describe('on PostgreSQL and Redis', { concurrency: true }, () => {
  test('either process takes a run that the other dealt, once, and both show the same boards', async (t) => {
    const { both, database } = await cluster(t);
    const players = await both[0].players(...'ABCDEFGH');
    const boards = ['ultra', `contest:${(await both[1].contest(players[0])).id}`];
    const postToBoth = async (player, at) => {
      for (const board of [...boards, ...boards]) {
        const { call, bytes } = await both[at % 2].play(board, (options) => playWell(options, { pieces: 2 * at }));
        await Promise.all(both.map((api) => api.ok(call, player, bytes)));
      }
    };
    await Promise.all(players.map(postToBoth));
    for (const board of boards) {
      const [first, second] = await Promise.all(both.map((api) => api.get(`boards/${board}`)));
      assert.deepEqual([first.of, first], [8, second]);
    }
    assert.equal(await countOf(database, 'runs'), 32);
    await assertConsistent(database);
  });

  test('each pairs the other’s players, and the match is rated for both to see', async (t) => {
    const { both } = await cluster(t);
    for (const sides of [both, both.toReversed()]) {
      const players = await sides[0].players('Ann', 'Bob');
      const pairings = await sides[0].pair(players, sides[1]);
      const enter = async ({ room: id, secret }, at) => (await party(t, sides[at].url, [{}], { id, secret }))[0];
      const [winner, leaver] = await Promise.all(pairings.map(enter));
      await until(() => winner.client.lobby.rated.state === 'playing');
      leaver.leave();
      for (const api of both) assert.equal((await api.rated(players[0], pairings[0].room)).rating, 1662);
    }
  });

  test('each of many who queue through both at once is in one match', async (t) => {
    const { both } = await cluster(t);
    const players = await both[0].players(...'ABCDEFGHIJKL');
    const search = (player, at) => until(async () => (await both[at++ % 2].search(player)).pairing);
    const pairings = await Promise.all(players.map(search));
    for (const [at, { room, rival }] of pairings.entries()) {
      const theirs = pairings[players.findIndex(({ id }) => id === rival.id)];
      assert.deepEqual([theirs.room, theirs.rival.id], [room, players[at].id]);
    }
  });

  test('without Redis the queue says so, and the boards work', async (t) => {
    const { both, redis } = await cluster(t);
    const [ann] = await both[0].players('Ann');
    redis.kill('SIGKILL');
    await until(() => redis.signalCode);
    await both[0].refuses('503 unavailable', 'PUT queue/x', ann);
    await both[0].post(ann, 'ultra');
    assert.deepEqual(await both[1].standings('ultra'), ['1 Ann']);
  });

  test('a process that freezes while it writes does not keep a board from the other', async (t) => {
    const { both, database } = await cluster(t);
    const [[frozen, other], [ann]] = [both, await both[0].players('Ann')];
    const locks = `pg_locks where locktype = 'advisory' and classid = 1 and granted
      and database = (select oid from pg_database where datname = current_database())`;
    // A slow insert gives the time to stop the process while it has the board's lock.
    await database.run(`create function slow() returns trigger language plpgsql as 'begin perform pg_sleep(2); return new; end';
      create trigger slow before insert on runs for each row execute function slow()`);
    const { call, bytes } = await frozen.play('ultra');
    const cutOff = frozen.send(call, ann, bytes);
    await until(() => countOf(database, locks));
    frozen.server.child.kill('SIGSTOP');
    await until(async () => (await other.send(call, ann, bytes)).status === 200, 'the other took it', 60_000);
    frozen.server.child.kill('SIGCONT');
    await cutOff;
    assert.equal(await countOf(database, 'runs'), 1);
    await assertConsistent(database);
  });
});
