// Rooms and rounds, on a real server with scripted players.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { Game, journalFrom, verify } from '#engine';
import { badLine, startRooms, until } from './kit.js';
import { party, play, Scripted } from './scripted.js';

const rooms = await startRooms(['--limit', 'roomsPerAddress=100', '--limit', 'hostAwaySeconds=1']);
after(() => {
  rooms.stop();
  assert.doesNotMatch(rooms.output, /Error/);
});

/** In a well this narrow, attacks come within seconds. */
const NARROW = { rules: { width: 4 } };
const ending = (player) => until(() => player.standings?.over && player.standings, 'the round ended', 60_000);
const placesOf = ({ seats }) => seats.map(({ place }) => place);

describe('rounds', { concurrency: true }, () => {
  test('players and a late spectator agree on a round, and its replay verifies', async (t) => {
    const [ann, bob] = await party(t, rooms.url, [
      { name: 'Ann', pieceMs: 100 },
      { name: 'Bob', pieceMs: 0 },
    ]);
    await play(ann, NARROW);
    await until(() => ann.seat.pieces > 3);
    const [late] = await party(t, rooms.url, [{}], ann.room);
    const standings = await ending(ann);
    for (const other of [bob, late]) assert.deepEqual(await ending(other), standings);
    assert.deepEqual(
      standings.seats.map(({ name }) => name),
      ['Ann', 'Bob'],
    );
    assert.deepEqual(placesOf(standings).sort(), [1, 2]);
    assert.deepEqual(verify([...bob.stored.values()][0]).round, { ...standings, seat: 1 });
    assert.equal(late.stored.size, 0);
  });

  test('a set goes on by itself until someone has won it, and a rematch starts afresh', async (t) => {
    const [ann, bob] = await party(t, rooms.url, [{}, {}]);
    await play(ann, { firstTo: 2 });
    const wins = () => `${ann.client.lobby.members.map(({ wins }) => wins)}`;
    for (const score of ['1,0', '2,0']) {
      await until(() => bob.client.isPlaying);
      const [late] = await party(t, rooms.url, [{}], ann.room);
      assert.equal(late.client.self.seated, false);
      late.leave();
      bob.send('giveUp');
      await until(() => wins() === score);
    }
    assert.equal(ann.client.lobby.starting, false);
    for (const player of [ann, bob]) player.send('self', { ready: true });
    await until(() => bob.client.isPlaying && wins() === '0,0');
  });

  test('a team wins together, and a handicap is in the replay', async (t) => {
    const players = await party(t, rooms.url, [{}, {}, {}, {}]);
    for (const [at, { connection }] of players.entries())
      players[0].send('member', { id: connection.me, team: 1 + (at % 2), handicap: at ? 0 : 30 });
    await play(players[0]);
    for (const at of [0, 1, 3]) {
      await until(() => players[at].client.isPlaying);
      players[at].send('giveUp');
      await until(() => !players[at].client.isPlaying);
    }
    const standings = await ending(players[2]);
    assert.deepEqual(placesOf(standings), [1, 2, 1, 2]);
    assert.deepEqual(
      standings.seats.map(({ handicap }) => handicap),
      [30, 0, 0, 0],
    );
  });

  test('a race is on the same pieces, and the faster wins', async (t) => {
    const [ann, bob] = await party(t, rooms.url, [{ pieceMs: 60 }, { pieceMs: 40 }]);
    await play(ann, { mode: 'sprint' });
    const { seats } = await ending(ann);
    assert.equal(ann.game.options.seed, bob.game.options.seed);
    assert.equal(seats[0].pieces, seats[1].pieces);
    assert.deepEqual(placesOf({ seats }), [2, 1]);
  });

  test('a bot takes a seat and plays, and one that can’t play the rules says so', async (t) => {
    const [ann] = await party(t, rooms.url, [{ pieceMs: 0 }]);
    ann.send('bot', 5);
    ann.send('terms', { rules: { gravity: 'instant', width: 16 } });
    ann.send('start');
    await until(() => ann.refusals.includes('botRules'));
    // Nor is anyone left ready for a round that can't begin.
    ann.send('self', { ready: true });
    ann.send('name', 'Ann');
    await until(() => ann.client.self.name === 'Ann');
    assert.deepEqual([ann.refusals, ann.client.self.ready], [['botRules', 'botRules'], false]);
    await play(ann, { rules: {} });
    await until(() => ann.standings.seats[1].lines > 0 && ann.standings.seats[1].name === '🤖5');
  });

  test('garbage that crosses on the way cancels', async (t) => {
    const line = await badLine(rooms.port, 600);
    t.after(line.close);
    // Both make the same moves at the same times, so the attack leaves as its twin does.
    const [ann, bob] = await party(t, line.url, Array(2).fill({ pieces: 4 }));
    await play(ann, NARROW);
    await until(() => [ann, bob].every(({ game }) => game?.stats().attack > 0));
    // Each has heard both attacks, and has then played on for a round trip, in which any garbage would be taken.
    for (const player of [ann, bob]) await until(() => player.standings.seats.every(({ pieces }) => pieces === 4));
    const heardAt = Math.max(ann.game.time, bob.game.time);
    await until(() => [ann, bob].every(({ client: { round } }) => round.referee.clock(round.seat) > heardAt));
    for (const { game } of [ann, bob]) assert.ok(!game.waitingGarbage && !game.cells().includes(8));
  });
});

describe('lines that drop', { concurrency: true }, () => {
  for (const fault of ['cut', 'stall']) {
    test(`after a ${fault}, a player is in the same seat and game`, async (t) => {
      const line = await badLine(rooms.port);
      t.after(line.close);
      const [ann] = await party(t, rooms.url, [{}]);
      const [bob] = await party(t, line.url, [{}], ann.room);
      await play(ann, { mode: 'ultra' });
      await until(() => bob.seat?.pieces > 2);
      const [me, game] = [bob.connection.me, bob.game];
      const before = game.pieces;
      const isDropped = () => bob.connection.state === 'reconnecting';
      await line[fault](() => isDropped() && game.pieces > before + 2);
      await until(isDropped);
      const { pieces } = game;
      await until(() => ann.standings.seats[1].pieces > pieces + 2);
      assert.deepEqual([bob.connection.me, bob.game, bob.client.isPlaying], [me, game, true]);
    });
  }

  test('a line that drops again and again, in the middle of coming back, still keeps its seat', async (t) => {
    const line = await badLine(rooms.port, 200);
    t.after(line.close);
    const [ann] = await party(t, rooms.url, [{}]);
    const [bob] = await party(t, line.url, [{}], ann.room);
    await play(ann, { mode: 'ultra' });
    await until(() => bob.seat?.pieces > 0);
    // Coming back takes several answers from the server, and each is lost on its way in turn.
    for (const answers of [1, 2, 3, 4]) {
      await line.cut(() => bob.connection.state === 'reconnecting');
      const before = line.answers;
      await until(() => line.answers >= before + answers);
    }
    await line.cut(() => bob.connection.state === 'reconnecting');
    const { pieces } = bob.game;
    await until(() => ann.standings.seats[1].pieces > pieces);
    assert.equal(ann.client.lobby.members.length, 2);
  });

  test('the host’s place passes on when they leave, or stay away', async (t) => {
    const line = await badLine(rooms.port);
    t.after(line.close);
    const [ann] = await party(t, rooms.url, [{}]);
    const [bob] = await party(t, line.url, [{}], ann.room);
    const [cat] = await party(t, rooms.url, [{}], ann.room);
    ann.leave();
    await until(() => bob.client.isHost);
    await line.cut(() => cat.client.isHost);
  });
});

describe('changed clients', { concurrency: true }, () => {
  const cheat = async (t, options) => {
    const [honest] = await party(t, rooms.url, [{ pieceMs: 0 }, { pieceMs: 0, ...options }]);
    await play(honest, NARROW);
    const { seats } = await ending(honest);
    assert.equal(seats[0].place, 1);
    assert.ok(!honest.game.waitingGarbage && !honest.game.cells().includes(8));
    return seats[1].forfeit;
  };

  test('there is no message for an attack', async (t) => {
    const [ann, bob] = await party(t, rooms.url, [{}, {}]);
    for (const type of ['attack', 'forfeit', 'round', 'constructor']) bob.send(type, [0, 20]);
    await until(() => bob.refusals.length === 4);
    assert.deepEqual(ann.refusals, []);
  });

  test('a game that isn’t the referee’s loses', async (t) => {
    const tamper = ([round, offset, records, clock, sum]) => [round, offset, records, clock, (sum + 1) >>> 0];
    assert.equal(await cheat(t, { tamper }), 'outOfStep');
  });

  test('so does garbage that nobody sent, which would be easy rows to clear', async (t) => {
    const tamper = (report, { game }) => {
      game.receiveGarbage(1, game.time);
      return report;
    };
    assert.equal(await cheat(t, { tamper }), 'outOfStep');
  });

  test('so does one that leaves its garbage untaken', async (t) => {
    const [honest, liar] = await party(t, rooms.url, [{ pieceMs: 600 }, { pieceMs: 0 }]);
    liar.refusesGarbage = true;
    await play(honest, { rules: { width: 4, rows: 36 } });
    assert.equal((await ending(honest)).seats[1].forfeit, 'garbage');
  });

  test('so does a clock that runs ahead', async (t) => {
    const tamper = ([round, offset, records, clock, sum]) => [round, offset, records, clock + 5000, sum];
    assert.equal(await cheat(t, { tamper }), 'ahead');
  });

  test('so does a clock that stops', async (t) => {
    assert.equal(await cheat(t, { tamper: () => [] }), 'behind');
  });

  test('so does a journal that can’t be read', async (t) => {
    const junk = journalFrom(new Game({ mode: 'tall' }), 0).fill(255);
    assert.equal(
      await cheat(t, { tamper: ([round, offset, , ...rest]) => [round, offset, junk, ...rest] }),
      'outOfStep',
    );
  });
});

test('only the host gives orders, and what is wrong in one changes nothing', async (t) => {
  const [ann, bob] = await party(t, rooms.url, [{ name: ` <b>Ann\u202e${'n'.repeat(40)}` }, {}]);
  for (const order of ['start', 'bot', 'lock', 'terms', 'member', 'remove']) bob.send(order, ann.connection.me);
  const bad = [
    { mode: 'zen' },
    { firstTo: 99 },
    { rules: { width: 99 } },
    { rules: 'x' },
    { rotation: {} },
    { rules: { width: [[4]] } },
  ];
  for (const terms of bad) ann.send('terms', terms);
  await until(() => bob.refusals.length === 6 && ann.refusals.length === bad.length);
  assert.deepEqual(new Set([...bob.refusals, ...ann.refusals]), new Set(['notHost', 'invalid']));
  assert.deepEqual(bob.client.lobby.terms, { mode: 'versus', rules: {}, rotation: 'srs', firstTo: 1 });
  assert.equal(bob.client.lobby.members[0].name, `<b>Ann${'n'.repeat(14)}`);

  ann.send('remove', bob.connection.me);
  ann.send('lock', true);
  await until(() => bob.connection.why === 'removed' && ann.client.lobby.locked);
  const again = await Scripted.enter(rooms.url, ann.room);
  again.leave();
  assert.equal(again.connection.why, 'roomLocked');
});
