// The database is full, lost or frozen under a running server, and then comes back.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { folderFor, until } from '../kit.js';
import { party, play } from '../scripted.js';
import { stateOf } from './client.js';
import { sqliteAt, startPostgres } from './databases.js';
import { apiOn, assertConsistent, countOf, isPostgres, UNSYNCED } from './setup.js';

const UNREACHABLE = /can't use its database|took too long/;

/** A database that no other test uses. With `disk`, it is on a small file system, or is nothing if none may be mounted. */
async function siteFor(t, disk) {
  const site = { folder: mkdtempSync(join(tmpdir(), 'fourfall-')) };
  const isMounted =
    disk && spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${disk}`, 'tmpfs', site.folder]).status === 0;
  t.after(async () => {
    await site.postgres?.stop();
    if (isMounted) execFileSync('umount', ['--lazy', site.folder]);
    rmSync(site.folder, { recursive: true, maxRetries: 5 });
  });
  if (disk && !isMounted) return undefined;
  if (!isPostgres) return Object.assign(site, { database: sqliteAt(join(site.folder, 'test.sqlite')) });
  site.postgres = await startPostgres(site.folder, UNSYNCED);
  return Object.assign(site, { database: await site.postgres.newDatabase() });
}

const healthIs = (api, status) => until(async () => (await api.server.health()).status === status, status, 60_000);

async function assertSurvives(t, database, { prepare, begin, end, message = UNREACHABLE }) {
  const api = await apiOn(t, database);
  const [ann, bob] = await api.players('Ann', 'Bob');
  const before = await api.post(ann, 'ultra');
  await prepare?.();
  const [host] = await party(t, api.url, [{}, {}]);
  await play(host, { mode: 'ultra' });
  const pairings = await api.pair([ann, bob]);
  const [winner, leaver] = await api.enter(t, pairings);

  await begin();
  leaver.send('leave');
  await until(() => stateOf(winner) === 'decided');
  // On a full disk, PostgreSQL takes results for as long as its pages have room.
  let [waiting, answer, taken] = [undefined, undefined, -1];
  do {
    waiting = await api.play('ultra');
    answer = await api.send(waiting.call, bob, waiting.bytes);
  } while (++taken < 500 && answer.status === 200);
  assert.deepEqual([answer.status, answer.body.error], [503, 'unavailable']);
  assert.match(answer.body.message, message);
  await healthIs(api, 'degraded');
  const { pieces } = host.standings.seats[1];
  await until(() => host.standings.seats[1].pieces > pieces + 5);
  assert.equal((await party(t, api.url, [{}]))[0].connection.state, 'open');
  assert.equal((await api.server.health()).status, 'degraded');

  await end();
  await healthIs(api, 'ok');
  assert.equal((await api.ok(waiting.call, bob, waiting.bytes)).of, 2);
  assert.equal((await api.rated(ann, pairings[0].room)).rating, 1662);
  const log = api.server.output.match(/(INFO|WARN|ERROR).*/g);
  assert.match(log[0], /^WARN the database can't be used/);
  assert.deepEqual(
    log.filter((line) => !/the database (can't be used|is back)/.test(line)),
    [],
  );

  // A new process sees only what has reached the database that is there now.
  const next = await api.restart();
  assert.deepEqual(await next.get(`replays/${before.replay}`), Buffer.from(before.bytes));
  assert.deepEqual([await countOf(database, 'runs'), (await next.get(`players/${ann.id}`)).played], [taken + 2, 1]);
  await assertConsistent(database);
}

const OF_SQLITE = {
  async 'the file is deleted, and a backup is restored'(t, { database }) {
    const backup = join(folderFor(t), 'backup');
    await assertSurvives(t, database, {
      prepare: () => database.command('backup', backup),
      begin: () => rmSync(database.path),
      end: () => database.command('restore', backup),
    });
  },
  async 'the file is replaced by another database, and put back'(t, { database }) {
    const [other, aside] = [sqliteAt(`${database.path}.other`), `${database.path}.aside`];
    await (await apiOn(t, sqliteAt(`${database.path}.source`))).database.command('backup', other.path);
    await assertSurvives(t, database, {
      begin() {
        renameSync(database.path, aside);
        renameSync(other.path, database.path);
      },
      end() {
        renameSync(database.path, other.path);
        renameSync(aside, database.path);
      },
    });
    assert.equal(await countOf(other, 'players'), 0);
  },
  async 'the log is deleted'(t, { database }) {
    const api = await apiOn(t, database);
    const [ann, bob] = await api.players('Ann', 'Bob');
    await api.post(ann, 'ultra');
    rmSync(`${database.path}-wal`);
    await api.post(bob, 'ultra');
    assert.equal((await (await api.restart()).get('boards/ultra')).of, 2);
  },
};

const OF_POSTGRES = {
  'PostgreSQL crashes, and starts again': (t, { database, postgres }) =>
    assertSurvives(t, database, { begin: postgres.stop, end: postgres.start }),
  'PostgreSQL freezes, and thaws': (t, { database, postgres }) =>
    assertSurvives(t, database, { begin: () => postgres.signal('SIGSTOP'), end: () => postgres.signal('SIGCONT') }),
  async 'the server starts before PostgreSQL does'(t, { database, postgres }) {
    await postgres.stop();
    const api = await apiOn(t, database);
    assert.equal((await api.server.health()).status, 'degraded');
    assert.equal((await party(t, api.url, [{}]))[0].connection.state, 'open');
    await postgres.start();
    await healthIs(api, 'ok');
    assert.equal((await api.post(...(await api.players('Ann')), 'ultra')).place.rank, 1);
  },
};

describe('nothing is lost, and rooms play on, when', { concurrency: true }, () => {
  test('the disk is full', async (t) => {
    const site = await siteFor(t, isPostgres ? '96m' : '8m');
    if (!site) return t.skip('mounting a small file system needs root on Linux');
    const filler = join(site.folder, 'filler');
    await assertSurvives(t, site.database, {
      begin: () => assert.throws(() => writeFileSync(filler, Buffer.alloc(96 << 20)), { code: 'ENOSPC' }),
      end: () => rmSync(filler),
      message: /disk is full/,
    });
  });

  for (const [name, check] of Object.entries(isPostgres ? OF_POSTGRES : OF_SQLITE))
    test(name, async (t) => check(t, await siteFor(t)));
});
