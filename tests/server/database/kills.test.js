// The server is killed again and again while results and rated matches arrive.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { seeded, sleep, until } from '../kit.js';
import { dropAll } from './client.js';
import { afterMatch, NEWCOMER } from './glicko.js';
import { apiFor, assertConsistent } from './setup.js';

const [KILLS, POSTERS, PLAYERS, CONTENDERS] = [200, 2, 60, 8];

/** A result that has had no answer is sent again, as a page does. One that has had an answer never is, so a loss would show. */
class Results {
  acknowledged = [];
  unanswered = [];
  sentAgain = 0;

  constructor(players, boards, random) {
    Object.assign(this, { players, boards, random });
  }

  async postOne(api) {
    const { players, boards, random } = this;
    let result = this.unanswered.shift();
    if (result) this.sentAgain++;
    else {
      const [player, board] = [players[random(players.length)], boards[random(boards.length)]];
      result = { player, board, ...(await api.play(board, (options) => dropAll(options, () => random(7) - 3))) };
    }
    try {
      await api.ok(result.call, result.player, result.bytes);
      this.acknowledged.push(result);
    } catch (error) {
      this.unanswered.push(result);
      throw error;
    }
  }

  async check({ rows }) {
    const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');
    const posted = this.acknowledged.map((each) => [
      each.replay,
      each.player.id,
      each.board,
      each.score,
      digest(each.bytes),
    ]);
    const stored = await rows('select id, player, board, score, digest from runs');
    assert.deepEqual(stored.map(Object.values).sort(), posted.sort());
    const bests = {};
    for (const { board, player, score } of this.acknowledged)
      bests[`${board} ${player.id}`] = Math.max(bests[`${board} ${player.id}`] ?? 0, score);
    const entries = await rows(
      'select listing, runs.player, score from entries join runs on id = run where listing = board',
    );
    assert.deepEqual(Object.fromEntries(entries.map((row) => [`${row.listing} ${row.player}`, row.score])), bests);
    for (const { id, runs } of await rows('select id, runs from contests'))
      assert.equal(runs, this.acknowledged.filter(({ board }) => board.includes(id)).length);
  }
}

class Matches {
  /** The winner and the loser of each match that a player has left, by its id. */
  left = new Map();
  /** Each rated match that a player has been shown. */
  acknowledged = [];
  #ratings = new Map();

  constructor(players) {
    this.players = players;
  }

  /** The nearest two meet, so that the queue pairs them at once. */
  async playOne(t, api) {
    const ratings = this.#ratings;
    for (const player of this.players.filter((each) => !ratings.has(each)))
      ratings.set(player, (await api.get(`players/${player.id}`)).rating);
    const sorted = this.players.toSorted((a, b) => ratings.get(a) - ratings.get(b));
    const gap = ([low, high]) => ratings.get(high) - ratings.get(low);
    const [pair] = sorted
      .slice(1)
      .map((high, at) => [sorted[at], high])
      .sort((a, b) => gap(a) - gap(b));
    const pairings = await api.pair(pair);
    const [[{ room }], [winner, leaver]] = [pairings, await api.enter(t, pairings)];
    for (const player of pair) ratings.delete(player);
    this.left.set(
      room,
      pair.map(({ id }) => id),
    );
    leaver.send('leave');
    this.acknowledged.push(await api.rated(pair[0], room));
    winner.send('leave');
  }

  async check({ rows }) {
    const stored = await rows('select * from matches order by ended, id, outcome desc');
    for (const { id, rating, change } of this.acknowledged) {
      const row = stored.find((each) => each.id === id);
      assert.deepEqual([row?.rating, row?.change], [rating, change]);
    }
    const model = new Map(this.players.map(({ id }) => [id, { ...NEWCOMER, played: 0 }]));
    for (let at = 0; at < stored.length; at += 2) {
      const sides = stored.slice(at, at + 2);
      assert.deepEqual(
        sides.map(({ player }) => player),
        this.left.get(sides[0].id),
      );
      const before = sides.map(({ player }) => model.get(player));
      for (const [side, { player, rating }] of sides.entries()) {
        const after = afterMatch(before[side], before[1 - side], 1 - side);
        assert.ok(Math.abs(after.rating - rating) < 0.51, `${rating} is not ${after.rating}`);
        model.set(player, { ...after, played: before[side].played + 1 });
      }
    }
    for (const { id, rating, deviation, played } of await rows('select * from players')) {
      const expected = model.get(id) ?? { ...NEWCOMER, played: 0 };
      assert.equal(played, expected.played);
      assert.ok(Math.abs(rating - expected.rating) + Math.abs(deviation - expected.deviation) < 0.01, id);
    }
    return stored.length / 2;
  }
}

test(`after ${KILLS} kills, nothing that was acknowledged is lost, doubled or rated twice`, async (t) => {
  let api = await apiFor(t);
  const moments = seeded(1);
  const players = await api.players(...Array.from({ length: PLAYERS }, (_, index) => `Player ${index}`));
  const contests = [await api.contest(players[0]), await api.contest(players[1])];
  const boards = ['ultra', (await api.deal('marathon')).board, ...contests.map((contest) => contest.boards[0])];
  const [results, matches] = [new Results(players, boards, seeded(2)), new Matches(players.slice(0, CONTENDERS))];

  for (let kill = 0; kill < KILLS; kill++) {
    const [life, failures] = [new AbortController(), []];
    const repeat = async (work) => {
      try {
        while (!life.signal.aborted) await work();
      } catch (error) {
        // Only a request that the kill has cut off may fail.
        if (!life.signal.aborted || error instanceof assert.AssertionError) failures.push(error);
      }
    };
    const working = Array.from({ length: POSTERS }, () => repeat(() => results.postOne(api)));
    working.push(repeat(() => matches.playOne(t, api)));
    // A kill is timed from an event and not from the start, so that it falls among the work on a machine of any speed.
    const progress = [() => results.acknowledged.length, () => matches.left.size, () => matches.acknowledged.length][
      moments(3)
    ];
    const before = progress();
    await until(() => failures.length || progress() > before, 'work was done', 60_000);
    await sleep(moments(12));
    life.abort();
    await api.kill();
    await Promise.all(working);
    assert.deepEqual(failures, []);
    api = await api.restart();
  }

  while (results.unanswered.length) await results.postOne(api);
  await results.check(api.database);
  const rated = await matches.check(api.database);
  await assertConsistent(api.database);
  assert.ok(results.sentAgain > KILLS / 10 && matches.acknowledged.length > KILLS / 5);
  t.diagnostic(`${results.acknowledged.length} results, of which ${results.sentAgain} were cut off and sent again`);
  t.diagnostic(`${matches.left.size} matches left, ${rated} rated, ${matches.acknowledged.length} acknowledged`);
});
