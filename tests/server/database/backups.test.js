// The database as a stored format: its sample, its version, and backups. A backup is an SQLite file, so on PostgreSQL
// these cross from one kind to the other and back.

import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { verify } from '#engine';
import { ROOT } from '../../../scripts/tools.mjs';
import { folderFor } from '../kit.js';
import { sqliteAt } from './databases.js';
import { apiFor, apiOn, assertConsistent, countOf, databaseFor } from './setup.js';

const SAMPLE = join(ROOT, 'tests/samples/database-server-v1.sqlite');
/** A player of the sample's, and what the server that wrote it answered them. */
const { player, answers } = JSON.parse(readFileSync(SAMPLE.replace('.sqlite', '.json'), 'utf8'));

/** Every row of a backup, with its types. */
async function contentsOf(file) {
  const dump = await sqliteAt(file).run('.dump --data-only');
  return dump
    .split('\n')
    .filter((line) => !line.includes('_sqlx_migrations'))
    .sort();
}

function copyOfSample(t) {
  const copy = join(folderFor(t), 'sample.sqlite');
  copyFileSync(SAMPLE, copy);
  return copy;
}

async function backUp(t, database) {
  const file = join(folderFor(t), 'backup');
  await database.command('backup', file);
  assert.deepEqual(readdirSync(join(file, '..')), ['backup']);
  return file;
}

async function assertServesSample(t, database) {
  // The sample's matches must outlast any date on which this runs.
  const api = await apiOn(t, database, 'historyDays=100000', '--page', join(ROOT, 'dist'));
  for (const [path, expected] of Object.entries(answers)) {
    const answer = await api.get(path, player);
    assert.deepEqual(Buffer.isBuffer(answer) ? `${answer}` : answer, expected, path);
    for (const { replay, score } of expected.entries ?? [])
      assert.equal(verify(await api.get(`replays/${replay}`)).score, score);
  }
  const [{ id }] = await database.rows('select id from links');
  const link = await (await fetch(`${api.url}s/${id}`)).text();
  assert.match(link, /<title>Versus · Casual bot · Won.*#replay=[\w-]+&amp;at=7"/s);
  assert.ok((await fetch(`${api.url}s/${id}.png`)).ok);
  assert.match(await database.command('reports'), /^1\tcheating\t/m);
  assert.equal((await api.post(player, 'ultra')).place.of, answers['boards/ultra'].of);
}

describe('the stored format', { concurrency: 3 }, () => {
  test('the sample of version 1 has a row in every table, and opens as it is', async (t) => {
    const database = sqliteAt(copyOfSample(t));
    const tables = await database.rows("select name from sqlite_master where type = 'table'");
    for (const { name } of tables) assert.ok(await countOf(database, name), name);
    await assertServesSample(t, database);
  });

  test('the sample is restored whole, and its backup has the same rows', async (t) => {
    const [database, sample] = [await databaseFor(t), copyOfSample(t)];
    await database.command('restore', sample);
    assert.deepEqual(readFileSync(sample), readFileSync(SAMPLE));
    const rows = await contentsOf(sample);
    assert.ok(rows.length > 50);
    assert.deepEqual(await contentsOf(await backUp(t, database)), rows);
    await assertConsistent(database);
    await assertServesSample(t, database);
  });

  test('a backup that is made among posts is of one moment, and its keys and runs still work', async (t) => {
    const api = await apiFor(t);
    const players = await api.players(...'ABCDEFGHIJKL');
    const [before, waiting] = [await api.post(players[0], 'ultra'), await api.play('ultra')];
    let isDone = false;
    const posting = async () => {
      for (let count = 0; !isDone; count++) await api.post(players[1 + (count % 11)], ['ultra', 'marathon'][count % 2]);
    };
    const [file] = await Promise.all([backUp(t, api.database).finally(() => (isDone = true)), posting(), posting()]);
    await assert.rejects(api.database.command('backup', file), /is there already/);
    await assert.rejects(
      api.database.command('backup', join(folderFor(t), 'missing', 'backup')),
      /no folder .*missing/,
    );
    const restored = await databaseFor(t);
    await restored.command('restore', file);
    await assertConsistent(restored);
    const moved = await apiOn(t, restored);
    assert.deepEqual(await moved.get(`replays/${before.replay}`), Buffer.from(before.bytes));
    await moved.ok(waiting.call, players[0], waiting.bytes);
  });

  test('a restore replaces nothing unasked, and nothing at all with a file that is not a whole backup', async (t) => {
    const api = await apiFor(t);
    await api.post(...(await api.players('Kept')), 'ultra');
    await api.kill();
    const { database } = api;
    const [before, whole, folder] = [await contentsOf(await backUp(t, database)), readFileSync(SAMPLE), folderFor(t)];
    await assert.rejects(database.command('restore', SAMPLE), /--replace/);
    const [foreign, newer] = [join(folder, 'foreign'), copyOfSample(t)];
    await sqliteAt(foreign).run('create table notes (text)');
    await sqliteAt(newer).run('update _sqlx_migrations set version = 99');
    const holed = Buffer.from(whole).fill(0, whole.length - 4096);
    for (const [bytes, why] of [
      ['', /not a backup/],
      ['Dear diary'.repeat(500), /not a backup/],
      [readFileSync(foreign), /not a backup/],
      [readFileSync(newer), /version 99/],
      ...[whole.subarray(0, -1), whole.subarray(0, -4096), whole.subarray(0, 20_000), holed].map((cut) => [
        cut,
        /damaged/,
      ]),
    ]) {
      writeFileSync(join(folder, 'bad'), bytes);
      await assert.rejects(database.command('restore', join(folder, 'bad'), '--replace'), why);
    }
    await assert.rejects(database.command('restore', join(folder, 'missing'), '--replace'), /missing/);
    assert.deepEqual(await contentsOf(await backUp(t, database)), before);
    await database.command('restore', SAMPLE, '--replace');
    assert.deepEqual(await contentsOf(await backUp(t, database)), await contentsOf(copyOfSample(t)));
  });

  test('a database of a later version is refused by the server and by its commands', async (t) => {
    const api = await apiFor(t);
    await api.kill();
    await api.database.run(`insert into _sqlx_migrations (version, description, success, checksum, execution_time)
      select 99, description, success, checksum, 0 from _sqlx_migrations where version = 1`);
    await assert.rejects(api.restart(), /of version 99, and this release knows \d+ at most/);
    await assert.rejects(api.database.command('reports'), /of version 99/);
  });

  test('a wrong database is named as the fault, and no command makes one by mistake', async (t) => {
    const [notes, missing] = ['notes', 'missing'].map((name) => sqliteAt(join(folderFor(t), name)));
    writeFileSync(notes.path, 'Dear diary'.repeat(500));
    await assert.rejects(apiOn(t, notes), /--database: .*not a database/);
    assert.equal(readFileSync(notes.path, 'utf8'), 'Dear diary'.repeat(500));
    await assert.rejects(missing.command('reports'), /there is no database at/);
    assert.ok(!existsSync(missing.path));
  });
});
