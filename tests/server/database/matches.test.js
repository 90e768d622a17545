// The queue, and what changes a rating.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { sleep, until } from '../kit.js';
import { knock, party } from '../scripted.js';
import { stateOf } from './client.js';
import { apiFor, countOf } from './setup.js';

const ratingsOf = (api, players) => Promise.all(players.map(async ({ id }) => (await api.get(`players/${id}`)).rating));
const rivalOf = async (api, ...search) => (await api.search(...search)).pairing?.rival.name;

async function seat(t, api, pairings, styles) {
  const one = async ({ room: id, secret }, at) =>
    (await party(t, api.url, [styles[at]], { id, secret, isMatch: true }))[0];
  return Promise.all(pairings.map(one));
}

describe('rated matches', { concurrency: true }, () => {
  test('a first to 2 is played to its end, and rated by Glicko-2', async (t) => {
    const api = await apiFor(t);
    const [ann, bob, cat] = await api.players('Ann', 'Bob', 'Cat');
    const pairings = await api.pair([ann, bob]);
    const [{ room }] = pairings;
    assert.deepEqual(
      pairings.map((each) => [each.room, each.rival.name, each.rivalRating]),
      [
        [room, 'Bob', 1500],
        [room, 'Ann', 1500],
      ],
    );
    assert.ok((await knock(t, api.url, { room })).why);
    const [winner, loser] = await seat(t, api, pairings, [{}, { pieceMs: 0 }]);
    const dropping = setInterval(() => {
      const time = Math.floor(performance.now() - loser.client.round?.origin);
      if (!loser.client.isPlaying || !(time > 0)) return;
      for (const press of ['keyDown', 'keyUp']) loser.game[press]('hardDrop', time);
    }, 40);
    t.after(() => clearInterval(dropping));
    await until(() => winner.client.lobby.rated.state === 'decided', 'the match was decided', 60_000);
    const summary = async (player) => {
      const { outcome, wins, rivalWins, wasLeft, rating, change } = await api.rated(player, room);
      return [outcome, wins, rivalWins, wasLeft, rating, change];
    };
    assert.deepEqual(await summary(ann), ['won', 2, 0, false, 1662, 162]);
    assert.deepEqual(await summary(bob), ['lost', 0, 2, false, 1338, -162]);
    const { played, won, isProvisional, matches } = await api.get(`players/${ann.id}`);
    assert.deepEqual([played, won, isProvisional, matches.map(({ id }) => id)], [1, 1, true, [room]]);
    await api.refuses('404 notFound', `GET matches/${room}`, cat);
  });

  test('leaving loses', async (t) => {
    const api = await apiFor(t);
    const players = await api.players('Ann', 'Bob');
    const { outcome, wasLeft } = await api.walkover(t, players);
    assert.deepEqual([outcome, wasLeft, await ratingsOf(api, players)], ['won', true, [1662, 1338]]);
  });

  test('nobody meets themselves, someone who has left the queue, or someone whom either avoids', async (t) => {
    const api = await apiFor(t);
    const [ann, bob, cat] = await api.players('Ann', 'Bob', 'Cat');
    for (const name of ['one', 'two']) assert.equal(await rivalOf(api, cat, name), undefined);
    await api.ok('DELETE queue', cat);
    await api.ok(`PUT me/avoided/${bob.id}`, ann);
    await api.refuses('422 invalid', `PUT me/avoided/${ann.id}`, ann);
    await api.refuses('404 notFound', 'PUT me/avoided/nobody', ann);
    for (const player of [ann, bob, ann, bob]) assert.equal(await rivalOf(api, player), undefined);
    await api.ok(`DELETE me/avoided/${bob.id}`, ann);
    assert.equal(await until(async () => (await Promise.all([rivalOf(api, ann), rivalOf(api, bob)]))[1]), 'Ann');
  });

  test('the nearest rating is chosen, and a far one only after a wait in which a bot is offered', async (t) => {
    const api = await apiFor(t);
    const [ann, far, near] = await api.players('Ann', 'Far', 'Near');
    await api.database.run(`update players set deviation = 50,
      rating = case name when 'Far' then 1900 when 'Near' then 1560 else 1500 end`);
    assert.deepEqual([await api.search(far), await api.search(near)], [{}, {}]);
    assert.equal(await rivalOf(api, ann), 'Near');
    let bot;
    const paired = async () => {
      await sleep(300);
      bot ??= (await api.search(far)).bot;
      return rivalOf(api, ann, 'second');
    };
    assert.equal(await until(paired, 'they were paired', 60_000), 'Far');
    assert.equal(typeof bot, 'number');
  });

  test('each of many who queue at once is in one match', async (t) => {
    const api = await apiFor(t);
    const players = await api.players(...'ABCDEFGHIJ');
    const pairings = await Promise.all(players.map((player) => until(async () => (await api.search(player)).pairing)));
    for (const [at, { room, rival }] of pairings.entries()) {
      const theirs = pairings[players.findIndex(({ id }) => id === rival.id)];
      assert.deepEqual([theirs.room, theirs.rival.id], [room, players[at].id]);
    }
    await until(async () => (await api.server.health()).rooms === 5);
  });

  test('a match that a stopping server cuts short changes no rating', async (t) => {
    const api = await apiFor(t, 'drainSeconds=1');
    const players = await api.players('Ann', 'Bob');
    const [first] = await seat(t, api, await api.pair(players), [{}, {}]);
    await until(() => first.seat?.pieces > 0);
    api.server.child.kill('SIGTERM');
    assert.deepEqual(await api.server.exited, [0, null]);
    assert.deepEqual(await ratingsOf(await api.restart(), players), [1500, 1500]);
    assert.equal(await countOf(api.database, 'matches'), 0);
  });

  test('a match that is decided as the server stops is still rated', async (t) => {
    const api = await apiFor(t);
    const players = await api.players('Ann', 'Bob');
    const [winner, leaver] = await api.enter(t, await api.pair(players));
    leaver.send('leave');
    await until(() => stateOf(winner) === 'decided');
    api.server.child.kill('SIGTERM');
    await api.server.exited;
    assert.deepEqual(await ratingsOf(await api.restart(), players), [1662, 1338]);
  });

  test('a match in which the server freezes is void', async (t) => {
    const api = await apiFor(t);
    const players = await api.players('Ann', 'Bob');
    const both = await seat(t, api, await api.pair(players), [{}, {}]);
    await until(() => both[0].seat?.pieces > 0);
    api.server.child.kill('SIGSTOP');
    await sleep(10_000);
    api.server.child.kill('SIGCONT');
    await until(() => both.every(({ client }) => client.lobby.rated.state === 'void'));
    both[1].leave();
    api.server.child.kill('SIGTERM');
    await api.server.exited;
    assert.deepEqual(await ratingsOf(await api.restart(), players), [1500, 1500]);
  });
});
