// What `docs/hosting.md` promises: limits, the gate and draining.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { Client } from '@colyseus/sdk';
import { verify } from '#engine';
import { VERSION } from '../../www/lib/round/terms.js';
import { badLine, sleep, startRooms, until } from './kit.js';
import { party, play } from './scripted.js';

async function serverFor(t, ...flags) {
  const rooms = await startRooms(flags.flatMap((flag) => (/^\w+=\d+$/.test(flag) ? ['--limit', flag] : flag)));
  t.after(rooms.stop);
  return rooms;
}

const post = (rooms, path, body, headers) =>
  fetch(`${rooms.url}matchmake/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

describe('hosting', { concurrency: 4 }, () => {
  test('rooms, seats and people are limited', async (t) => {
    const rooms = await serverFor(t, 'rooms=2', 'roomsPerAddress=1', 'seats=2', 'people=3', '--proxied');
    const [ann, , cat, dan] = await party(t, rooms.url, [{}, {}, {}, {}]);
    assert.deepEqual([cat.client.self.seated, dan.connection.why], [false, 'roomFull']);
    cat.send('self', { seated: true });
    ann.send('bot', 1);
    await until(() => `${[...cat.refusals, ...ann.refusals]}` === 'noSeat,noSeat');
    assert.equal((await party(t, rooms.url, [{}]))[0].connection.why, 'tooManyRooms');
    const from = async (address) =>
      (await post(rooms, 'create/fourfall', { version: VERSION }, { 'x-forwarded-for': address })).json();
    assert.ok((await from('192.0.2.1')).roomId);
    assert.equal((await from('192.0.2.2')).error, 'serverFull');
    // An empty room of one's own makes way.
    assert.ok((await from('192.0.2.1')).roomId);
  });

  test('a room is reached only by its link, from an allowed site and the same version', async (t) => {
    const rooms = await serverFor(t, '--origin', 'https://friends.example');
    const [ann] = await party(t, rooms.url, [{}]);
    assert.match(ann.room.id, /^[\da-f]{24}$/);
    for (const way of ['join', 'joinOrCreate'])
      assert.ok(!(await post(rooms, `${way}/fourfall`, { version: VERSION })).ok);
    for (const path of ['matchmake/', 'matchmake/fourfall', 'rooms', 'health'])
      assert.ok(!(await (await fetch(rooms.url + path)).text()).includes(ann.room.id));
    assert.equal((await party(t, rooms.url, [{}], { id: '0'.repeat(24) }))[0].connection.why, 'noRoom');
    const join = async (body, headers) => (await post(rooms, `joinById/${ann.room.id}`, body, headers)).json();
    assert.equal((await join({ version: '0.1' })).error, 'version');
    assert.equal((await join({ version: VERSION }, { origin: 'https://other.example' })).error, 'origin');
    assert.equal((await join({ version: VERSION, name: 'x'.repeat(2000) })).error, 'requestTooLarge');
    assert.equal((await join({ version: VERSION }, { origin: 'https://friends.example' })).roomId, ann.room.id);
  });

  test('a flood, a huge message or unreadable bytes cost their sender the line, and harm no other room', async (t) => {
    const rooms = await serverFor(t);
    const [ann, bob] = await party(t, rooms.url, [{}, {}]);
    await play(ann, { mode: 'ultra' });
    const abuses = [
      (room) => Array.from({ length: 300 }, () => room.send('name', 'x')),
      (room) => room.send('name', 'x'.repeat(5000)),
      (room) => room.connection.send(Uint8Array.of(13, 0xa1, 0x78, 0xdd, 255, 255, 255)),
    ];
    for (const abuse of abuses) {
      const room = await new Client(rooms.url).create('fourfall', { version: VERSION, secret: 'x', stamp: 0 });
      let isClosed = false;
      room.reconnection.enabled = false;
      room.onMessage('*', () => {});
      room.onLeave(() => (isClosed = true));
      abuse(room);
      await until(() => isClosed, `the line closed after ${abuse}`);
    }
    const { pieces } = bob.standings.seats[0];
    await until(() => bob.standings.seats[0].pieces > pieces + 1);
  });

  for (const [limit, why] of [
    ['journalBytes=120', 'tooLarge'],
    ['roundSeconds=1', 'timeUp'],
  ]) {
    test(`a round ends at ${limit}`, async (t) => {
      const [ann] = await party(t, (await serverFor(t, limit)).url, [{}, {}]);
      await play(ann);
      await until(() => ann.standings.over);
      assert.ok(ann.standings.seats.some(({ forfeit }) => forfeit === why));
    });
  }

  test('a room is kept for a dropped player, but only so long', async (t) => {
    const rooms = await serverFor(t, 'awaySeconds=2');
    const line = await badLine(rooms.port);
    t.after(line.close);
    const [ann] = await party(t, line.url, [{}]);
    await line.cut(() => ann.connection.state === 'reconnecting');
    await until(() => ann.connection.state === 'open');
    await line.cut(async () => (await rooms.health()).rooms === 0);
    await until(() => ann.connection.why === 'noRoom');
  });

  test('a link still works just after its maker has left', async (t) => {
    const rooms = await serverFor(t);
    const [ann] = await party(t, rooms.url, [{}]);
    ann.leave();
    await until(async () => (await rooms.health()).people === 0);
    // Nothing is to happen, so there is no condition to wait for. This is four of the room's ticks.
    await sleep(200);
    assert.ok((await party(t, rooms.url, [{}], ann.room))[0].client.isHost);
  });

  test('bots that are left to themselves are stopped', async (t) => {
    const [ann] = await party(t, (await serverFor(t, 'stragglerSeconds=1')).url, [{}]);
    for (const strength of [1, 1]) ann.send('bot', strength);
    await play(ann);
    ann.send('giveUp');
    await until(() => ann.standings.over && ann.standings.seats.some(({ forfeit }) => forfeit === 'timeUp'));
  });

  test('a race waits for whoever could still beat a handicapped time', async (t) => {
    const [ann, bob] = await party(t, (await serverFor(t, 'stragglerSeconds=0')).url, [
      { pieceMs: 40 },
      { pieceMs: 55 },
    ]);
    ann.send('member', { id: ann.connection.me, handicap: 70 });
    await play(ann, { mode: 'sprint' });
    await until(() => bob.standings?.over);
    assert.deepEqual([bob.seat.status, bob.seat.place], ['won', 1]);
  });

  test('an idle room closes, and says why', async (t) => {
    const rooms = await serverFor(t, 'idleSeconds=1');
    const [ann] = await party(t, rooms.url, [{}]);
    assert.equal((await rooms.health()).rooms, 1);
    await until(async () => ann.connection.why === 'idle' && (await rooms.health()).rooms === 0);
  });

  test('on a signal it takes no new room, lets a round finish, and exits', async (t) => {
    const rooms = await serverFor(t);
    const [ann, bob] = await party(t, rooms.url, [{}, {}]);
    const [idler] = await party(t, rooms.url, [{}]);
    await play(ann, { mode: 'ultra' });
    rooms.child.kill('SIGTERM');
    await until(() => ann.client.lobby.closing && idler.connection.why === 'shutdown');
    assert.equal((await fetch(`${rooms.url}health`)).status, 503);
    for (const room of [{}, ann.room])
      assert.equal((await party(t, rooms.url, [{}], room))[0].connection.why, 'shutdown');
    const [back] = await party(t, rooms.url, [{}], bob.connection.ticket);
    await until(() => back.client.isPlaying && bob.connection.why === 'moved');
    await until(() => ann.seat.pieces > 3);
    for (const player of [ann, back]) player.send('giveUp');
    assert.deepEqual(await rooms.exited, [0, null]);
    await until(() => ann.connection.why === 'shutdown');
    assert.equal(verify([...ann.stored.values()][0]).round.over, true);
  });

  test('a wrong flag is named', async () => {
    await assert.rejects(startRooms(['--limit', 'sofas=3']), /no limit called sofas/);
    await assert.rejects(startRooms(['--redis', 'redis://127.0.0.1:1']), /--redis needs --public-address/);
  });
});
