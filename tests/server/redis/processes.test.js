import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { freePort, startRooms, until } from '../kit.js';
import { party, play } from '../scripted.js';

test('a link leads to its room through either of two processes on Redis', async (t) => {
  const port = await freePort();
  const redis = spawn('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''], { cwd: tmpdir() });
  let log = '';
  redis.stdout.on('data', (text) => (log += text));
  t.after(() => redis.kill());
  await until(() => log.includes('Ready to accept'));
  const both = [];
  for (const own of [await freePort(), await freePort()]) {
    const flags = ['--port', `${own}`, '--public-address', `127.0.0.1:${own}`];
    both.push(await startRooms(['--redis', `redis://127.0.0.1:${port}`, ...flags]));
    t.after(both.at(-1).stop);
  }
  for (const [near, far] of [both, both.toReversed()]) {
    const [ann] = await party(t, near.url, [{}]);
    const [bob] = await party(t, far.url, [{}], ann.room);
    await play(ann);
    await until(() => ann.standings.seats[1].pieces > 1);
    // A reload asks whichever process it reaches.
    const [again] = await party(t, far.url, [{}], bob.connection.ticket);
    assert.equal(again.connection.me, bob.connection.me);
    again.send('giveUp');
    await until(() => ann.seat.place === 1 && ann.standings.over);
  }
  assert.deepEqual(await Promise.all(both.map(async (each) => (await each.health()).rooms)), [1, 1]);
});
