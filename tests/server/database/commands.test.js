// Reports, and the commands that answer them while the server runs.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { apiFor, assertConsistent } from './setup.js';

describe('commands', { concurrency: 2 }, () => {
  test('a reported entry is listed, and is then dismissed or removed', async (t) => {
    const api = await apiFor(t);
    const { command } = api.database;
    const [ann, bob] = await api.players('Ann', 'Bob\u001b[2J');
    const [fair, unfair] = [await api.post(ann, 'ultra'), await api.post(bob, 'ultra')];
    const report = ({ replay }, reason) => [`POST replays/${replay}/reports`, undefined, { reason }];
    for (const each of [report(fair, 'name'), report(unfair, 'cheating'), report(unfair, 'cheating')])
      await api.ok(...each);
    await api.refuses('404 notFound', ...report({ replay: ann.id }, 'name'));
    await api.refuses('422 invalid', ...report(fair, 'envy'));
    assert.deepEqual((await command('reports')).trim().split('\n').slice(1), [
      `2\tcheating\t${unfair.replay}\tultra\t${bob.id}\tBob[2J`,
      `1\tname\t${fair.replay}\tultra\t${ann.id}\tAnn`,
    ]);
    await command('dismiss', fair.replay);
    await command('remove', unfair.replay);
    assert.equal(await command('reports'), 'Nothing is reported.\n');
    for (const board of ['ultra', 'ultra?week=true']) assert.ok(!(await api.standings(board)).join().includes('Bob'));
    assert.deepEqual(await api.standings('ultra'), ['1 Ann']);
    await api.refuses('410 removed', unfair.call, bob, unfair.bytes);
    await api.refuses('404 notFound', `GET replays/${unfair.replay}`);
    const { id } = await api.contest(bob);
    await command('remove', `contest:${id}`);
    await api.refuses('404 notFound', `GET contests/${id}`);
    for (const name of ['remove', 'dismiss', 'ban', 'unban'])
      await assert.rejects(command(name, id), /there is no such/);
    await assertConsistent(api.database);
  });

  test('a ban takes a player off every board and refuses their keys, until it is lifted', async (t) => {
    const api = await apiFor(t);
    const [ann, bob] = await api.players('Ann', 'Bob');
    const [anns, bobs] = [await api.contest(ann), await api.contest(bob)];
    const boards = ['ultra', `contest:${anns.id}`];
    for (const board of boards) for (const player of [ann, bob]) await api.post(player, board);
    const [waiting, code] = [await api.play('ultra'), await api.ok('POST me/codes', bob, { kind: 'recovery' })];
    await api.database.command('ban', bob.id);
    for (const board of boards) assert.deepEqual(await api.standings(board), ['1 Ann']);
    assert.equal((await api.get(`contests/${anns.id}/table`)).of, 1);
    for (const path of [`contests/${bobs.id}`, `players/${bob.id}`]) await api.refuses('404 notFound', `GET ${path}`);
    await api.refuses('403 banned', waiting.call, bob, waiting.bytes);
    await api.refuses('403 banned', 'PUT queue/x', bob);
    await api.refuses('403 banned', 'POST keys', undefined, code);
    await api.database.command('unban', bob.id);
    assert.deepEqual(await api.standings('ultra'), ['1 Ann']);
    assert.equal((await api.ok(waiting.call, bob, waiting.bytes)).of, 2);
    await assertConsistent(api.database);
  });
});
