// Two processes on a real Redis.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { certificateIn, folderFor, freePort, startRedis, startRooms, until } from '../kit.js';
import { knock, party, play } from '../scripted.js';

async function twoProcesses(t, url, env) {
  const both = [];
  while (both.length < 2) {
    const own = await freePort();
    const flags = ['--redis', url, '--port', `${own}`, '--public-address', `127.0.0.1:${own}`];
    both.push(await startRooms(flags, undefined, { env }));
    t.after(both.at(-1).stop);
  }
  return both;
}

async function cluster(t) {
  const port = await freePort();
  const restart = () => startRedis(t, ['--port', `${port}`]);
  return { restart, redis: await restart(), both: await twoProcesses(t, `redis://127.0.0.1:${port}`) };
}

const statuses = async (both) =>
  `${(await Promise.all(both.map((each) => each.health()))).map(({ status }) => status)}`;

describe('on Redis', { concurrency: true }, () => {
  test('a link or a code leads to its room through either process', async (t) => {
    const { both } = await cluster(t);
    for (const [near, far] of [both, both.toReversed()]) {
      const [ann] = await party(t, near.url, [{}]);
      const [bob] = await party(t, far.url, [{}], ann.room);
      await play(ann);
      await until(() => ann.standings.seats[1].pieces > 1);
      // A reload asks whichever process it reaches.
      const [again] = await party(t, far.url, [{}], { ...bob.connection.ticket, address: undefined });
      assert.equal(again.connection.me, bob.connection.me);
      again.send('giveUp');
      await until(() => ann.seat.place === 1 && ann.standings.over);
      ann.send('code', true);
      const [cat] = await party(t, far.url, [{}], { id: await until(() => ann.client.lobby.code?.text) });
      assert.deepEqual(cat.room, ann.room);
    }
    assert.deepEqual(await Promise.all(both.map(async (each) => (await each.health()).rooms)), [1, 1]);
    assert.equal((await party(t, both[0].url, [{}], { id: '0'.repeat(24) }))[0].connection.why, 'noRoom');
  });

  test('rooms go on while Redis is down, are never said to have closed, and are found after its restart', async (t) => {
    const { both, redis, restart } = await cluster(t);
    const [near, far] = both;
    const [ann] = await party(t, near.url, [{}]);
    const [bob] = await party(t, far.url, [{}], ann.room);
    await play(ann, { mode: 'ultra' });
    redis.kill('SIGKILL');
    await until(async () => (await statuses(both)) === 'degraded,degraded');
    const [again] = await party(t, far.url, [{}], bob.connection.ticket);
    await until(() => again.client.isPlaying);
    const [meanwhile] = await party(t, near.url, [{}]);
    assert.equal((await knock(t, far.url, { room: ann.room.id })).why, 'unavailable');
    const waiting = party(t, far.url, [{}], ann.room);
    await restart();
    assert.deepEqual([(await waiting)[0].connection.state, ann.client.isPlaying], ['open', true]);
    assert.equal((await party(t, far.url, [{}], meanwhile.room))[0].connection.state, 'open');
    await until(async () => (await statuses(both)) === 'ok,ok');
  });

  for (const signal of ['SIGKILL', 'SIGSTOP']) {
    test(`a process still stops when Redis has had ${signal}`, async (t) => {
      const { both, redis } = await cluster(t);
      await party(t, both[0].url, [{}]);
      redis.kill(signal);
      await until(async () => (await statuses(both)) === 'degraded,degraded');
      both[0].child.kill('SIGTERM');
      assert.deepEqual(await both[0].exited, [0, null]);
    });
  }

  test('the rooms of a process that has died are forgotten', async (t) => {
    const { both } = await cluster(t);
    const { room } = await knock(t, both[0].url);
    both[0].stop();
    await once(both[0].child, 'close');
    assert.equal((await knock(t, both[1].url, { room })).why, 'elsewhere');
    await until(async () => (await knock(t, both[1].url, { room })).why === 'noRoom');
  });

  test('Redis can be reached over TLS', async (t) => {
    const [port, { cert, key }] = [await freePort(), certificateIn(folderFor(t))];
    const tls = ['--tls-port', `${port}`, '--tls-cert-file', cert, '--tls-key-file', key, '--tls-auth-clients', 'no'];
    await startRedis(t, ['--port', '0', ...tls]);
    const [near, far] = await twoProcesses(t, `rediss://localhost:${port}`, { SSL_CERT_FILE: cert });
    const { room } = await knock(t, near.url);
    assert.equal((await party(t, far.url, [{}], { id: room }))[0].connection.state, 'open');
  });
});
