// The page's own client on a real server, over lines that are slow or drop. A room's rules are tested in the crate.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { verify } from '#engine';
import { badLine, sleep, startRooms, until } from './kit.js';
import { knock, party, play, tap } from './scripted.js';

const rooms = await startRooms();
after(() => {
  rooms.stop();
  assert.doesNotMatch(rooms.output, /panicked/);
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

  test('a bot takes a seat and plays, and one that can’t play the rules says so', async (t) => {
    const [ann] = await party(t, rooms.url, [{ pieceMs: 0 }]);
    ann.send('bot', 5);
    ann.send('terms', { rules: { gravity: 'instant', width: 16 } });
    ann.send('start');
    await until(() => ann.refusals.includes('botRules'));
    // Nor is anyone left ready for a round that can't begin.
    ann.send('ready', true);
    ann.send('name', 'Ann');
    await until(() => ann.client.self.name === 'Ann');
    assert.deepEqual([ann.refusals, ann.client.self.ready], [['botRules', 'botRules'], false]);
    await play(ann, { rules: {} });
    await until(() => ann.standings.seats[1].lines > 0 && ann.standings.seats[1].bot === 5);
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
    // Coming back takes a few answers from the server, and each is lost on its way in turn.
    for (const answers of [1, 2, 1, 2]) {
      await line.cut(() => bob.connection.state === 'reconnecting');
      const before = line.answers;
      await until(() => line.answers >= before + answers);
    }
    await line.cut(() => bob.connection.state === 'reconnecting');
    const { pieces } = bob.game;
    await until(() => ann.standings.seats[1].pieces > pieces);
    assert.equal(ann.client.lobby.members.length, 2);
  });

  test('on a slow line, a watcher catches up on the first try, however long that takes', async (t) => {
    const line = await badLine(rooms.port, 20, 2500);
    t.after(line.close);
    const [ann, bob] = await party(t, rooms.url, Array(2).fill({ pieceMs: 0 }));
    await play(ann, { mode: 'ultra' });
    await until(() => [ann, bob].every(({ game }) => game?.time > 0));
    // Keys that do nothing make the journals as long as those of many minutes.
    for (let burst = 0; burst < 4; burst++) {
      for (const { game } of [ann, bob]) for (let key = 0; key < 900; key++) tap(game, 'hold');
      await sleep(250);
    }
    const [late] = await party(t, line.url, [{}], ann.room);
    const [states, began] = [new Set(), performance.now()];
    late.client.addEventListener('change', () => states.add(late.connection.state));
    await until(() => late.standings);
    assert.ok(performance.now() - began > 5000, 'the download was too short to be taken for silence');
    assert.deepEqual([...states], ['open']);
  });

  test('the server notices a line that has gone silent', async (t) => {
    const [ann] = await party(t, rooms.url, [{}]);
    const line = await badLine(rooms.port, 0);
    t.after(line.close);
    // This one answers the server's pings and says nothing else, as a tab does whose timers have stopped.
    await knock(t, rooms.url, { room: ann.room.id });
    await knock(t, line.url, { room: ann.room.id });
    line.stall();
    await until(() => ann.client.lobby.members[2]?.away);
    assert.equal(ann.client.lobby.members[1].away, false);
  });
});
