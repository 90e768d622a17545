// Contests: tries, weeks, homework, and what only the organiser can do.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { DAY, HOUR, playWell, WEEK } from './client.js';
import { apiFor, assertConsistent, countOf } from './setup.js';

const withPieces = (pieces) => (options) => playWell(options, { pieces });
const tableOf = async (api, id) =>
  (await api.get(`contests/${id}/table`)).rows.map(({ rank, player, points, parts }) =>
    [rank ?? '-', player.name, points, ...parts.map(({ tries }) => tries)].join(' '),
  );

/** Moves a contest into the past by so long. */
async function age({ database }, id, time) {
  const plan = JSON.parse((await database.rows(`select plan from contests where id = '${id}'`))[0].plan);
  const aged = JSON.stringify({ ...plan, starts: plan.starts - time, ends: plan.ends - time });
  await database.run(`update contests set plan = '${aged}' where id = '${id}'`);
}

describe('contests', { concurrency: 3 }, () => {
  test('a contest is played under its own rules, between its start and its end, and is listed nowhere', async (t) => {
    const api = await apiFor(t);
    const [ann, bob, cat] = await api.players('Ann', 'Bob', 'Cat');
    const options = { mode: 'ultra', rules: { width: 6 } };
    const { id, state } = await api.contest(ann, { options, starts: Date.now() + HOUR });
    const board = `contest:${id}`;
    assert.equal(state, 'upcoming');
    await api.refuses('409 notOpen', 'POST runs', undefined, { board });
    await age(api, id, 2 * HOUR);
    const stored = await api.post(bob, board);
    assert.equal(stored.options.rules.width, 6);
    assert.deepEqual([await api.standings(board), await api.standings('ultra')], [['1 Bob'], []]);
    const linked = async (who) => (await api.get('me', who)).contests.map((link) => [link.id, link.isOwn]);
    assert.deepEqual(await Promise.all([ann, bob, cat].map(linked)), [[[id, true]], [[id, false]], []]);
    await api.refuses('405 invalid', 'GET contests');
    assert.ok(!JSON.stringify(await api.get(`players/${bob.id}`)).includes(id));

    const [inTime, late] = [await api.play(board), await api.play(board)];
    assert.equal((await api.ok(`PATCH contests/${id}`, ann, { ends: 0 })).state, 'over');
    await api.refuses('409 closed', 'POST runs', undefined, { board });
    await api.refuses('409 closed', `POST runs/${late.run}/start`, cat);
    await api.ok(inTime.call, cat, inTime.bytes);
    await age(api, id, HOUR);
    await api.refuses('409 closed', late.call, cat, late.bytes);
    assert.equal((await api.ok(stored.call, bob, stored.bytes)).of, 2);
  });

  test('a plan that cannot be held is refused', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const plan = { name: 'Cup', options: { mode: 'ultra' }, ends: Date.now() + DAY };
    await api.refuses('401 noKey', 'POST contests', undefined, plan);
    for (const change of [{ ends: 1 }, { options: { mode: 'zen' } }, { tries: -1 }, { options: null }])
      await api.refuses('422 invalid', 'POST contests', ann, { ...plan, ...change });
    for (const name of [' ', 'fuck you']) await api.refuses('422 badName', 'POST contests', ann, { ...plan, name });
    assert.equal(await countOf(api.database, 'contests'), 0);
  });

  test('a try is used by beginning, by posting, and by both only once', async (t) => {
    const api = await apiFor(t);
    const [ann, bob] = await api.players('Ann', 'Bob');
    const { id } = await api.contest(ann, { tries: 3 });
    const [abandoned, begun, direct, extra] = await Promise.all([1, 2, 3, 4].map(() => api.play(`contest:${id}`)));
    for (const { run } of [abandoned, abandoned, begun]) await api.ok(`POST runs/${run}/start`, bob);
    assert.deepEqual(await tableOf(api, id), ['- Bob 0 2']);
    await api.refuses('409 runUsed', begun.call, ann, begun.bytes);
    await api.ok(direct.call, bob, direct.bytes);
    await api.refuses('409 noTries', `POST runs/${extra.run}/start`, bob);
    await api.refuses('409 noTries', extra.call, bob, extra.bytes);
    await api.ok(begun.call, bob, begun.bytes);
    const [{ tries, best }] = (await api.get(`contests/${id}?player=${bob.id}`)).own;
    assert.deepEqual([tries, best.score], [3, Math.max(begun.score, direct.score)]);
  });

  test('tries that are sent at once stay within the limit', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const { id } = await api.contest(ann, { tries: 3 });
    const results = await Promise.all(Array.from({ length: 14 }, () => api.play(`contest:${id}`)));
    const send = ({ call, run, bytes }, at) =>
      at % 2 ? api.send(call, ann, bytes) : api.send(`POST runs/${run}/start`, ann);
    const answers = await Promise.all(results.map(send));
    assert.deepEqual(
      answers.flatMap(({ body }) => body.error ?? []),
      Array(11).fill('noTries'),
    );
    assert.equal(await countOf(api.database, 'runs'), 3);
  });

  test('a season has new pieces and new tries each week, and adds up the points', async (t) => {
    const api = await apiFor(t);
    const [ann, bob, cat] = await api.players('Ann', 'Bob', 'Cat');
    const { id } = await api.contest(ann, { weekly: true, samePieces: true, tries: 1, ends: Date.now() + 3 * WEEK });
    const board = `contest:${id}`;
    const first = await api.post(ann, board, withPieces(40));
    await api.post(bob, board);
    await api.refuses('409 notOpen', 'POST runs', undefined, { board: `${board}:2` });
    await age(api, id, WEEK + HOUR);
    await api.refuses('409 closed', 'POST runs', undefined, { board: `${board}:1` });
    const second = await api.post(bob, board, withPieces(40));
    await api.post(cat, board);
    assert.notEqual(second.options.seed, first.options.seed);
    assert.deepEqual((await api.get(`contests/${id}`)).boards, [`${board}:1`, `${board}:2`]);
    assert.deepEqual(await api.standings(`${board}:1`), ['1 Ann', '2 Bob']);
    assert.deepEqual(await api.standings(board), ['1 Bob', '2 Cat']);
    assert.deepEqual(await tableOf(api, id), ['1 Bob 18 1 1', '2 Ann 10 1 0', '3 Cat 8 0 1']);
  });

  test('homework shows who has solved each task, and who has only tried', async (t) => {
    const api = await apiFor(t);
    const [teacher, bob, cat] = await api.players('Teacher', 'Bob', 'Cat');
    const puzzles = ['lines:1 I ###1111###', 'lines:1 I ######1111'];
    const tasks = puzzles.map((puzzle, at) => ({ kind: 'puzzle', id: `${at + 1}`, puzzle }));
    const { id, boards } = await api.contest(teacher, { options: null, tasks });
    await api.post(bob, boards[0]);
    const unsolved = await api.play(boards[1]);
    await api.ok(`POST runs/${unsolved.run}/start`, cat);
    await api.refuses('422 noResult', unsolved.call, cat, unsolved.bytes);
    assert.deepEqual(await tableOf(api, id), ['1 Bob 1 1 0', '- Cat 0 0 1']);
    const [header] = `${await api.get(`contests/${id}/table.csv`, teacher)}`.split('\r\n');
    assert.match(header, /"solved","puzzle 1 tries","puzzle 1 seconds","puzzle 2 tries","puzzle 2 seconds"$/);
  });

  test('where all have the same pieces, a replay is its player’s and the organiser’s until its board closes', async (t) => {
    const api = await apiFor(t);
    const [teacher, bob, cat] = await api.players('Teacher', 'Bob', 'Cat');
    const tasks = [{ kind: 'puzzle', id: '1', puzzle: 'lines:1 I ###1111###' }];
    const sealedOf = async (id) => (await api.get(`contests/${id}`)).sealedBoards;
    for (const [plan, sealedLater] of [
      [{ options: null, tasks }, []],
      [{ samePieces: true }, []],
      [{ samePieces: true, weekly: true, ends: Date.now() + 3 * WEEK }, [2]],
    ]) {
      const { id, boards } = await api.contest(teacher, plan);
      const { replay, bytes } = await api.post(bob, boards[0]);
      const path = `replays/${replay}`;
      assert.deepEqual(await sealedOf(id), boards);
      for (const reader of [undefined, cat]) await api.refuses('403 notOwner', `GET ${path}`, reader);
      await api.refuses('401 noKey', `GET ${path}`, { key: 'lapsed' });
      for (const reader of [bob, teacher]) assert.deepEqual(await api.get(path, reader), Buffer.from(bytes));
      await age(api, id, WEEK + HOUR);
      assert.deepEqual(await api.get(path), Buffer.from(bytes));
      assert.deepEqual(
        await sealedOf(id),
        sealedLater.map((week) => `contest:${id}:${week}`),
      );
    }
    // With pieces of its own, a game gives nothing away. A key that has lapsed doesn't keep anyone from it.
    const { boards, sealedBoards } = await api.contest(teacher);
    const { replay, bytes } = await api.post(bob, boards[0]);
    assert.deepEqual([await api.get(`replays/${replay}`, { key: 'lapsed' }), sealedBoards], [Buffer.from(bytes), []]);
  });

  test('only the organiser changes a contest, removes its entries, gets its CSV or deletes it', async (t) => {
    const api = await apiFor(t);
    const [ann, bob, cat] = await api.players('Ann', 'Bob', 'Cat');
    const [{ id }, bobs] = [await api.contest(ann, { tries: 1 }), await api.contest(bob)];
    const [board, path] = [`contest:${id}`, `contests/${id}`];
    const [entry, outside] = [await api.post(bob, board), await api.post(bob, 'ultra')];
    await api.post(cat, board);
    const before = await api.get(`${path}/table`);
    for (const [call, body] of [
      [`PATCH ${path}`, { name: 'Mine' }],
      [`DELETE ${path}`],
      [`GET ${path}/table.csv`],
      [`DELETE ${path}/entries/${entry.replay}`],
      [`DELETE ${path}/players/${cat.id}`],
    ]) {
      await api.refuses('401 noKey', call, undefined, body);
      await api.refuses('403 notOwner', call, bob, body);
    }
    for (const what of [`entries/${entry.replay}`, `entries/${outside.replay}`, `players/${cat.id}`])
      await api.refuses('404 notFound', `DELETE contests/${bobs.id}/${what}`, bob);
    assert.deepEqual([await api.get(`${path}/table`), (await api.get(path)).plan.name], [before, 'Cup']);

    assert.equal((await api.ok(`PATCH ${path}`, ann, { name: 'Final' })).plan.name, 'Final');
    await api.refuses('422 badName', `PATCH ${path}`, ann, { name: 'fuck you' });
    await api.ok(`DELETE ${path}/entries/${entry.replay}`, ann);
    assert.deepEqual(await api.standings(board), ['1 Cat']);
    await api.refuses('410 removed', entry.call, bob, entry.bytes);
    const again = await api.play(board);
    await api.refuses('409 noTries', again.call, bob, again.bytes);
    await api.ok(`DELETE ${path}/players/${cat.id}`, ann);
    assert.deepEqual(await tableOf(api, id), []);
    await api.post(ann, board);
    await api.ok(`DELETE ${path}`, ann);
    for (const gone of [path, `boards/${board}`]) await api.refuses('404 notFound', `GET ${gone}`);
    assert.deepEqual(await api.standings('ultra'), ['1 Bob']);
    await assertConsistent(api.database);
  });

  test('a name stays text in the CSV, whether cells are split at commas or at semicolons', async (t) => {
    const api = await apiFor(t);
    const cells = {
      '=1+1': `"'=1+1"`,
      '\t@SUM(A1)': `"'@SUM(A1)"`,
      '-2+3': `"'-2+3"`,
      '＋1': `"'＋1"`,
      '007': `"'007"`,
      'a;=1+1': `"a;'=1+1"`,
      'a; "=1': `"a;' ""=1"`,
      'a","=1': '"a"",""=1"',
      'a\r\n=1': '"a =1"',
      '<b>さくら</b>': '"<b>さくら</b>"',
    };
    const players = await api.players(...Object.keys(cells));
    const { id } = await api.contest(players[0]);
    const results = [];
    for (const player of players) results.push(await api.post(player, `contest:${id}`));
    const { headers, body } = await api.send(`GET contests/${id}/table.csv`, players[0]);
    assert.equal(headers.get('content-type'), 'text/csv; charset=utf-8');
    const [header, ...lines] = `${body}`.split('\r\n').slice(0, -1);
    assert.equal(header, '\ufeff"rank","name","player","tries","seconds","score"');
    const expected = Object.values(cells).map((name, at) => {
      const [{ score }, player] = [results[at], players[at].id.replace(/^\d/, "'$&")];
      const rank = 1 + results.filter((other) => other.score > score).length;
      return `"${rank}",${name},"${player}","1","0.001","${score}"`;
    });
    assert.deepEqual(lines.sort(), expected.sort());
  });
});
