// Ranks, ties and pages, against a model that sorts and counts.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { seeded } from '../kit.js';
import { DAY, dropAll, idOf, playWell, signedRun, signingKeyOf, WEEK } from './client.js';
import { apiFor, assertConsistent, awayFromMidnight, weekOf } from './setup.js';

const STEPS = 160;

/** Times lie on both sides of a multiple of 256, and many are equal, since that is where counting by bytes could slip. */
const BOARDS = {
  'sprint:20': {
    play(options, random) {
      const pace = random(3) ? { from: [255, 256, 257, 511, 512][random(5)] } : { pieceMs: 1000 + random(600) };
      const game = playWell(options, { ...pace, pieces: 100 });
      return game.isWon && { ...game, order: game.time };
    },
  },
  ultra: {
    play(options, random) {
      const game = random(4) ? dropAll(options) : playWell(options, { pieces: random(40) });
      return { ...game, order: -game.score };
    },
  },
};

async function everyPage(api, board, limit) {
  const pages = [await api.get(`boards/${board}&limit=${limit}`)];
  while (pages.at(-1).next) pages.push(await api.get(`boards/${board}&limit=${limit}&after=${pages.at(-1).next}`));
  assert.ok(pages.slice(0, -1).every(({ entries }) => entries.length === limit));
  assert.ok(pages.length === 1 || pages.at(-1).entries.length > 0);
  return pages.flatMap(({ entries }) => entries);
}

const rankIn = (bests, order) => 1 + [...bests.values()].filter((other) => other.order < order).length;

async function compare(api, board, bests, player, random) {
  const listed = await everyPage(api, board, 1 + random(9));
  const postedOf = ({ id }) => listed.find((entry) => entry.player.id === id)?.posted;
  const expected = [...bests]
    .sort(([a, x], [b, y]) => x.order - y.order || postedOf(a) - postedOf(b) || (a.id < b.id ? -1 : 1))
    .map(([who, { order, score, time, replay, sent }]) => {
      assert.ok(postedOf(who) >= sent[0] && postedOf(who) <= sent[1], 'an entry has the date of its post');
      const { id, name } = who;
      return { rank: rankIn(bests, order), player: { id, name }, score, time, replay, posted: postedOf(who) };
    });
  assert.deepEqual(listed, expected);
  const [at, limit] = [expected.findIndex((entry) => entry.player.id === player.id), 1 + random(8)];
  const from = Math.max(at - Math.floor((limit - 1) / 2), 0);
  const { of, own, entries } = await api.get(`boards/${board}&around=true&player=${player.id}&limit=${limit}`);
  assert.deepEqual([of, own, entries], [bests.size, expected[at], expected.slice(from, from + limit)]);
  return expected.filter(({ rank }, index) => rank <= index).length;
}

describe('boards', { concurrency: 3 }, () => {
  for (const [board, { play }] of Object.entries(BOARDS)) {
    test(`${board} agrees with the model through posts, bests, removals and deletions`, async (t) => {
      await awayFromMidnight();
      const [api, random, bests] = [await apiFor(t), seeded(board.length), new Map()];
      const players = await api.players(...Array.from({ length: 30 }, (_, index) => `Player ${index}`));
      const [key, { options }] = [await signingKeyOf(api.database), await api.deal(board)];
      let ties = 0;
      for (let step = 0; step < STEPS; step++) {
        const [at, deed] = [random(players.length), random(16)];
        const player = players[at];
        if (deed === 0) {
          await api.ok('DELETE me', player);
          bests.delete(player);
          [players[at]] = await api.players(`Newcomer ${step}`);
        } else if (deed === 1 && bests.has(player)) {
          await api.database.command('remove', bests.get(player).replay);
          bests.delete(player);
        } else {
          const { run, seed } = signedRun(key, board, Date.now() - DAY);
          const [game, before] = [play({ ...options, seed }, random), Date.now()];
          if (!game) continue;
          const place = await api.ok(`PUT runs/${run}`, player, game.bytes);
          if (!(bests.get(player)?.order <= game.order))
            bests.set(player, { ...game, replay: idOf(run), sent: [before, Date.now()] });
          assert.deepEqual(place, { rank: rankIn(bests, bests.get(player).order), of: bests.size });
        }
        if (step % 4 === 3) ties += await compare(api, `${board}?week=${step % 8 === 3}`, bests, player, random);
      }
      assert.ok(ties > 0 && bests.size > 10, `${ties} ties, ${bests.size} entries`);
      await assertConsistent(api.database);
    });
  }

  test('this week’s board has only this week’s bests, and lasts until Monday', async (t) => {
    await awayFromMidnight();
    const api = await apiFor(t);
    const [ann, bob] = await api.players('Ann', 'Bob');
    const old = await api.post(ann, 'ultra', (options) => playWell(options, { pieces: 40 }));
    const week = weekOf(Date.now());
    const [{ expires }] = await api.database.rows(`select expires from entries where listing = 'ultra@${week}'`);
    assert.match(new Date(expires).toUTCString(), /^Mon, .* 00:00:00 GMT$/);
    assert.ok(expires > Date.now() && expires <= Date.now() + WEEK);
    for (const table of ['entries', 'tallies'])
      await api.database.run(`update ${table} set listing = 'ultra@${week - 1}' where listing = 'ultra@${week}'`);
    assert.deepEqual(await api.standings('ultra?week=true'), []);

    const recent = await api.post(ann, 'ultra');
    await api.post(bob, 'ultra', (options) => playWell(options, { pieces: 15 }));
    assert.deepEqual(await api.standings('ultra'), ['1 Ann', '2 Bob']);
    assert.deepEqual(await api.standings('ultra?week=true'), ['1 Bob', '2 Ann']);
    for (const { replay, bytes } of [old, recent])
      assert.deepEqual(await api.get(`replays/${replay}`), Buffer.from(bytes));
  });

  test('a page that cannot be is refused', async (t) => {
    const api = await apiFor(t);
    for (const query of ['limit=0', 'limit=101', 'after=1', 'after=a.b.c', 'player=%00'])
      await api.refuses('422 invalid', `GET boards/ultra?${query}`);
    for (const query of ['limit=-1', 'week=perhaps']) await api.refuses('400 invalid', `GET boards/ultra?${query}`);
  });
});
