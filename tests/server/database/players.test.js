// Names, keys and codes, and what a player can do about their own data.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { apiFor, assertConsistent, countOf } from './setup.js';

const codeFor = (api, player, kind) => api.ok('POST me/codes', player, { kind });
const redeem = (api, code) => api.ok('POST keys', undefined, code);

describe('players', { concurrency: 3 }, () => {
  test('a name is tidied and filtered, and only its player changes it', async (t) => {
    const api = await apiFor(t);
    const [ann, bob] = await api.players(' Ann\u0000\u202e\n Lee ', "'); drop table x;--");
    assert.deepEqual([ann.name, bob.name], ['Ann Lee', "'); drop table x;--"]);
    for (const name of ['', '\u200b', 'fuck you', 'sh1thead']) {
      await api.refuses('422 badName', 'POST players', undefined, { name });
      await api.refuses('422 badName', 'PATCH me', ann, { name });
    }
    await api.post(ann, 'ultra');
    await api.refuses('401 noKey', 'PATCH me', { key: ann.id }, { name: 'Eve' });
    await api.refuses('405 invalid', `PATCH players/${ann.id}`, bob, { name: 'Eve' });
    await api.ok('PATCH me', bob, { name: 'Eve', id: ann.id });
    assert.deepEqual(await api.standings('ultra'), ['1 Ann Lee']);
    await api.ok('PATCH me', ann, { name: '<i>安</i>' });
    assert.deepEqual(await api.standings('ultra'), ['1 <i>安</i>']);
  });

  test('a link code gives one more device a key, once, for ten minutes', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const [replaced, link] = [await codeFor(api, ann, 'link'), await codeFor(api, ann, 'link')];
    for (const code of [replaced.code, ann.key, '']) await api.refuses('403 badCode', 'POST keys', undefined, { code });
    await api.refuses('401 noKey', 'GET me', { key: link.code.replaceAll('-', '') });
    const typed = { code: link.code.toLowerCase().replaceAll('-', ' ') };
    const answers = await Promise.all([1, 2, 3, 4].map(() => api.send('POST keys', undefined, typed)));
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 403, 403, 403]);
    for (const device of [ann, answers.find(({ status }) => status === 200).body])
      assert.equal((await api.get('me', device)).player.id, ann.id);
    const stale = await codeFor(api, ann, 'link');
    await api.database.run('update secrets set expires = expires - 600000');
    await api.refuses('403 badCode', 'POST keys', undefined, stale);
  });

  test('a recovery code signs every other device out, even one that is asking for codes', async (t) => {
    const api = await apiFor(t);
    let [ann] = await api.players('Ann');
    for (let round = 0; round < 8; round++) {
      const [lost, recovery] = [ann, await codeFor(api, ann, 'recovery')];
      assert.equal((await api.get('me', ann)).hasRecoveryCode, true);
      const asking = () => api.send('POST me/codes', lost, { kind: 'link' });
      [, ann] = await Promise.all([asking(), redeem(api, recovery), asking(), asking(), asking()]);
      await api.refuses('401 noKey', 'GET me', lost);
      await api.refuses('403 badCode', 'POST keys', undefined, recovery);
      assert.deepEqual([ann.id, await countOf(api.database, 'secrets')], [lost.id, 1]);
    }
  });

  test('no key or code is stored as it is', async (t) => {
    const api = await apiFor(t);
    const [ann] = await api.players('Ann');
    const { code } = await codeFor(api, ann, 'recovery');
    const stored = await api.database.rows('select * from secrets join players on id = player');
    assert.equal(stored.length, 2);
    for (const secret of [ann.key, code, code.replaceAll('-', '')]) assert.ok(!JSON.stringify(stored).includes(secret));
  });

  test('a player downloads all that is theirs, and deleting it leaves nothing of them', async (t) => {
    const api = await apiFor(t);
    const [ann, bob] = await api.players('Ann', 'Bob');
    const [own, bobs] = [await api.contest(ann), await api.contest(bob)];
    const results = [await api.post(ann, 'ultra'), await api.post(ann, `contest:${bobs.id}`)];
    for (const board of ['ultra', `contest:${own.id}`]) await api.post(bob, board);
    const match = await api.walkover(t, [ann, bob]);
    await api.ok(`PUT me/avoided/${bob.id}`, ann);
    await api.ok(`PUT me/avoided/${ann.id}`, bob);
    await api.ok(`POST replays/${results[0].replay}/reports`, undefined, { reason: 'name' });

    const exported = await api.get('me/export', ann);
    assert.deepEqual(
      exported.results.map(({ score, replay }) => [score, replay]),
      results.map(({ score, bytes }) => [score, Buffer.from(bytes).toString('base64url')]),
    );
    assert.deepEqual(exported.contests, [{ id: own.id, plan: own.plan }]);
    assert.deepEqual([exported.profile.matches, exported.account.avoided], [[match], [{ id: bob.id, name: 'Bob' }]]);

    for (const call of ['GET me/export', 'DELETE me']) await api.refuses('401 noKey', call);
    await api.ok('DELETE me', ann);
    await api.refuses('401 noKey', 'GET me', ann);
    await api.refuses('404 notFound', `GET players/${ann.id}`);
    for (const table of ['players', 'secrets', 'avoided', 'contests', 'runs', 'entries', 'reports', 'matches']) {
      const left = JSON.stringify(await api.database.rows(`select * from ${table}`));
      assert.ok(![ann.id, own.id, results[0].replay].some((id) => left.includes(id)), table);
    }
    const { rating, matches } = await api.get(`players/${bob.id}`);
    assert.deepEqual([rating, matches.length, matches[0].rival], [1338, 1, undefined]);
    assert.deepEqual(await api.standings('ultra'), ['1 Bob']);
    await assertConsistent(api.database);
  });

  test('a player who is deleted among their own requests fails none of them, and leaves nothing', async (t) => {
    const api = await apiFor(t);
    const [bob] = await api.players('Bob');
    for (let round = 0; round < 8; round++) {
      const [ann] = await api.players('Ann');
      const [{ replay }, { call, bytes }] = [await api.post(ann, 'ultra'), await api.play('ultra')];
      const answers = await Promise.all([
        api.send('DELETE me', ann),
        api.send(call, ann, bytes),
        api.send(`PUT me/avoided/${bob.id}`, ann),
        api.send('POST me/codes', ann, { kind: 'link' }),
        api.send(`POST replays/${replay}/reports`, undefined, { reason: 'name' }),
      ]);
      assert.deepEqual(
        answers.filter(({ status }) => status >= 500),
        [],
      );
    }
    assert.deepEqual([await countOf(api.database, 'runs'), await countOf(api.database, 'players')], [0, 1]);
    await assertConsistent(api.database);
  });
});
