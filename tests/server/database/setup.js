// Servers on the kind of database that TEST_DATABASE names: `sqlite`, which is the usual, or `postgres`.

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { folderFor, sleep, startRooms } from '../kit.js';
import { Client, DAY, MINUTE, WEEK } from './client.js';
import { sqliteAt, startPostgres } from './databases.js';

const { TEST_DATABASE = 'sqlite' } = process.env;
assert.match(TEST_DATABASE, /^(sqlite|postgres)$/);
export const isPostgres = TEST_DATABASE === 'postgres';

/** No test cuts the machine's power, so PostgreSQL needn't wait for the disk. */
export const UNSYNCED = ['fsync=off'];

let [folder, shared] = [];
after(async () => {
  await (await shared)?.stop();
  if (folder) rmSync(folder, { recursive: true });
});

/** It is empty. */
export async function databaseFor(t) {
  if (!isPostgres) return sqliteAt(join(folderFor(t), 'a b?.sqlite'));
  folder ??= mkdtempSync(join(tmpdir(), 'fourfall-'));
  shared ??= startPostgres(folder, UNSYNCED);
  return (await shared).newDatabase();
}

/** A client of a new server on that database. */
export async function apiOn(t, database, ...flags) {
  const server = await startRooms(['--database', database.url, ...flags]);
  const kill = () => {
    server.stop();
    return server.exited;
  };
  t.after(kill);
  const restart = (...others) => kill().then(() => apiOn(t, database, ...others));
  return Object.assign(new Client(server.url), { server, database, kill, restart });
}

export const apiFor = async (t, ...flags) => apiOn(t, await databaseFor(t), ...flags);

export const weekOf = (date) => Math.floor((date + 3 * DAY) / WEEK);

/** Waits, if the day or the week would change during a test. */
export async function awayFromMidnight() {
  const left = DAY - (Date.now() % DAY);
  if (left < 2 * MINUTE) await sleep(left + 1000);
}

/** Checks the counts that ranks come from against the entries, and that just the entries have replays. */
export async function assertConsistent(database) {
  const counts = {};
  for (const { listing, sort_order: order } of await database.rows('select listing, sort_order from entries')) {
    for (let dropped = 0; dropped <= 5; dropped++) {
      const node = `${listing} ${dropped * 2 ** 40 + Math.floor(order / 256 ** dropped)}`;
      counts[node] = (counts[node] ?? 0) + 1;
    }
  }
  const tallies = await database.rows('select * from tallies');
  assert.deepEqual(Object.fromEntries(tallies.map((row) => [`${row.listing} ${row.node}`, row.entries])), counts);
  const runsIn = (table) => database.rows(`select distinct run from ${table} order by run`);
  assert.deepEqual(await runsIn('replays'), await runsIn('entries'));
}

export const countOf = async (database, rows) => (await database.rows(`select count(*) as n from ${rows}`))[0].n;
