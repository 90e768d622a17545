// What `docs/hosting.md` promises of one process: its limits, who may come in, and stopping.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { describe, test } from 'node:test';
import { verify } from '#engine';
import { serverFor, sleep, startRooms, until } from './kit.js';
import { knock, party, play } from './scripted.js';

const from = (address) => ({ 'x-forwarded-for': address });

describe('limits', { concurrency: 4 }, () => {
  test('rooms are limited, and an abandoned one makes way for another from its address', async (t) => {
    const { url, health } = await serverFor(t, 'rooms=2', 'roomsPerAddress=1', '--proxied');
    const make = (address) => knock(t, url, {}, from(address));
    const first = await make('192.0.2.1');
    assert.equal((await make('192.0.2.1')).why, 'tooManyRooms');
    assert.ok((await make('192.0.2.2')).room);
    first.socket.close();
    await until(async () => (await health()).people === 1);
    assert.equal((await make('192.0.2.3')).why, 'serverFull');
    assert.ok((await make('192.0.2.1')).room);
    assert.equal((await knock(t, url, { room: first.room })).why, 'noRoom');
  });

  test('a full server closes a room that everybody has left, before one that somebody may come back to', async (t) => {
    const { url, health } = await serverFor(t, 'rooms=2', '--proxied');
    const [dropped, left] = [await knock(t, url), await knock(t, url, {}, from('192.0.2.1'))];
    dropped.socket.close();
    await until(async () => (await health()).people === 1);
    left.send('leave');
    await until(async () => (await health()).people === 0);
    assert.ok((await knock(t, url)).room);
    assert.equal((await knock(t, url, { room: dropped.room })).room, dropped.room);
  });

  test('members who come back cannot take one address far past its part', async (t) => {
    const { url, health } = await serverFor(t, 'connectionsPerAddress=1');
    const members = [];
    while (members.length < 3) {
      members.push(await knock(t, url));
      members.at(-1).socket.close();
      await until(async () => (await health()).people === 0);
    }
    const whys = [];
    for (const { room, secret } of members) whys.push((await knock(t, url, { room, secret })).why);
    assert.deepEqual(whys, [undefined, undefined, 'tooManyPeople']);
  });

  test('an IPv6 /64 is one address, and so is one address with many ports', async (t) => {
    const { url } = await serverFor(t, 'roomsPerAddress=1', '--proxied');
    for (const [one, same] of [
      ['2001:db8::1', '2001:db8::2:3'],
      ['192.0.2.1:5001', '198.51.100.1, 192.0.2.1:5002'],
    ]) {
      assert.ok((await knock(t, url, {}, from(one))).room);
      assert.equal((await knock(t, url, {}, from(same))).why, 'tooManyRooms');
    }
  });

  test('without --proxied, a client cannot choose its address', async (t) => {
    const { url } = await serverFor(t, 'roomsPerAddress=1');
    await knock(t, url, {}, from('192.0.2.1'));
    assert.equal((await knock(t, url, {}, from('192.0.2.2'))).why, 'tooManyRooms');
  });

  test('a full server says so, and still takes a member back', async (t) => {
    const { url } = await serverFor(t, 'connections=2');
    const { room, secret, member } = await knock(t, url);
    await knock(t, url, { room });
    for (const hello of [{}, { room }]) assert.equal((await knock(t, url, hello)).why, 'serverFull');
    assert.equal((await knock(t, url, { room, secret })).member, member);
  });

  test('a school of 100 behind one address each press Online, type a code, and play', async (t) => {
    const { url } = await serverFor(t);
    const teachers = await Promise.all([1, 2, 3, 4].map(() => knock(t, url)));
    for (const teacher of teachers) teacher.send('code', true);
    const codes = await Promise.all(teachers.map((teacher) => until(() => teacher.last('lobby')?.code?.text)));
    const pupils = await Promise.all(Array.from({ length: 100 }, () => knock(t, url)));
    const join = (pupil, at) => {
      pupil.send('leave');
      return knock(t, url, { room: codes[at % 4].toLowerCase() });
    };
    const joined = await Promise.all(pupils.map(join));
    assert.deepEqual(
      [...pupils, ...joined].filter(({ room }) => !room),
      [],
    );
    for (const teacher of teachers) teacher.send('start');
    await until(() =>
      teachers.every((teacher) => teacher.last('lobby').starting && teacher.last('lobby').members.length === 26),
    );
  });

  test('one address cannot take all the bots', async (t) => {
    const { url } = await serverFor(t, '--proxied');
    const start = async (address, strength, count) => {
      const host = await knock(t, url, {}, from(address));
      for (let bot = 0; bot < count; bot++) host.send('bot', strength);
      host.send('start');
      return until(() => host.last('refused')?.code ?? host.last('lobby')?.starting);
    };
    assert.deepEqual([await start('192.0.2.1', 5, 4), await start('192.0.2.1', 5, 1)], [true, 'noBots']);
    assert.deepEqual([await start('192.0.2.1', 1, 31), await start('192.0.2.2', 5, 1)], [true, true]);
  });

  test('a code cannot be found by trying', async (t) => {
    const { url } = await serverFor(t, 'codesPerMinute=1', '--proxied');
    const host = await knock(t, url);
    host.send('code', true);
    const code = await until(() => host.last('lobby')?.code?.text);
    for (let tries = 0; tries < 5; tries++) assert.equal((await knock(t, url, { room: 'BBBB-BBBB' })).why, 'noCode');
    assert.equal((await knock(t, url, { room: code })).why, 'tooManyTries');
    assert.equal((await knock(t, url, { room: code }, from('192.0.2.1'))).room, host.room);
    host.send('code', false);
    await until(() => !host.last('lobby').code);
    assert.equal((await knock(t, url, { room: code }, from('192.0.2.1'))).why, 'noCode');
  });

  test('requests are limited in rate and size, and downloads never keep a player out', async (t) => {
    const { url } = await serverFor(t, 'requestsPerSecond=1', '--proxied');
    assert.equal((await fetch(url, { method: 'POST', body: 'x'.repeat(2000) })).status, 413);
    assert.equal((await knock(t, url, { name: 'x'.repeat(2000) })).why, 'broken');
    const status = async (headers) => (await fetch(`${url}health`, { method: 'HEAD', headers })).status;
    await until(async () => (await Promise.all(Array.from({ length: 20 }, () => status()))).includes(429));
    assert.equal(await status(from('192.0.2.1')), 200);
    assert.ok((await knock(t, url)).room);
  });

  test('a flood, a huge message or unreadable bytes cost their sender the line, and harm no other room', async (t) => {
    const rooms = await serverFor(t);
    const [ann, bob] = await party(t, rooms.url, [{}, {}]);
    await play(ann, { mode: 'ultra' });
    const abuses = [
      ({ send }) => Array.from({ length: 300 }, () => send('name', 'x')),
      ({ socket }) => Array.from({ length: 300 }, () => socket.ping()),
      ({ send }) => send('name', 'x'.repeat(5000)),
      ({ socket }) => socket.send(Uint8Array.of(13, 0xa1, 0x78, 0xdd, 255, 255, 255)),
    ];
    for (const abuse of abuses) {
      const caller = await knock(t, rooms.url);
      abuse(caller);
      await until(() => caller.socket.readyState === caller.socket.CLOSED, `the line closed after ${abuse}`);
    }
    const { pieces } = bob.standings.seats[0];
    await until(() => bob.standings.seats[0].pieces > pieces + 1);
  });

  test('a room that has closed is forgotten', async (t) => {
    const rooms = await serverFor(t, 'idleSeconds=1');
    const [ann] = await party(t, rooms.url, [{}]);
    assert.equal((await rooms.health()).rooms, 1);
    await until(async () => ann.connection.why === 'idle' && (await rooms.health()).rooms === 0);
  });
});

describe('coming in', { concurrency: 4 }, () => {
  test('a room is reached only by its link, from an allowed site and the same version', async (t) => {
    const { url, health } = await serverFor(t, '--origin', 'https://Friends.example/games/');
    const { room } = await knock(t, url);
    assert.match(room, /^[\da-f]{24}$/);
    assert.ok(!JSON.stringify(await health()).includes(room));
    const why = async (hello, headers) => (await knock(t, url, { room, ...hello }, headers)).why;
    assert.equal(await why({ room: '0'.repeat(24) }), 'noRoom');
    assert.equal(await why({ version: '0.1' }), 'version');
    for (const origin of ['https://other.example', 'https://own.example.net', 'null'])
      assert.equal(await why({}, { origin, host: 'own.example' }), 'origin');
    assert.equal(await why({}, { origin: 'https://own.example:8443', host: 'own.example:4404' }), 'origin');
    assert.equal(await why({}, { origin: 'https://friends.example' }), undefined);
    // nginx's usual Host has no port.
    assert.equal(await why({}, { origin: 'https://own.example:8443', host: 'own.example' }), undefined);
  });

  const hasIpv6 = Object.values(networkInterfaces()).some((all) => all.some(({ address }) => address === '::1'));
  test('--lan listens on IPv4 and IPv6', { skip: !hasIpv6 }, async (t) => {
    const { port } = await serverFor(t, '--lan');
    for (const host of ['127.0.0.1', '[::1]']) assert.ok((await knock(t, `http://${host}:${port}/`)).room);
  });

  test('a wrong flag is named', async (t) => {
    await assert.rejects(startRooms(['sofas=3']), /no limit called sofas; --help lists them\n$/);
    await assert.rejects(startRooms(['seats=33']), /seats must be a whole number up to 32/);
    await assert.rejects(startRooms(['--origin', 'example.com']), /an origin is as https/);
    await assert.rejects(startRooms(['--page', 'nowhere']), /no built game in nowhere\n$/);
    await assert.rejects(startRooms(['--redis', 'redis://127.0.0.1:1']), /--redis needs --public-address/);
    await assert.rejects(startRooms(['--port', `${(await serverFor(t)).port}`]), /port \d+: Address .*in use.*--port/);
  });
});

describe('stopping', { concurrency: 4 }, () => {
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

  test('a second Ctrl+C ends the rounds, and a tie stays a tie', async (t) => {
    const rooms = await serverFor(t);
    const [ann] = await party(t, rooms.url, Array(2).fill({ pieceMs: 0 }));
    await play(ann);
    rooms.child.kill('SIGINT');
    await once(ann.client, 'change');
    await sleep(1800);
    assert.equal(ann.standings.over, false);
    rooms.child.kill('SIGINT');
    assert.deepEqual(await rooms.exited, [0, null]);
    await until(() => ann.connection.why === 'shutdown');
    assert.deepEqual(verify([...ann.stored.values()][0]).round, ann.standings);
    assert.equal(ann.standings.tie, true);
  });
});
