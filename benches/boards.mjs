// `npm run bench:boards`: reading a large board, and what results cost the rooms, on SQLite and on PostgreSQL. It needs
// Linux. PLAYERS, ROOMS, RESULTS_A_SECOND and SPELL_SECONDS change its size.

import '../scripts/build.mjs';
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { buildServer } from '../scripts/server.mjs';
import { ask, ensurePostgres, ensureSqlite, say } from '../scripts/tools.mjs';
import { BOARD, choosePlayers, fill } from './board-filling.mjs';

assert.ifError(ensurePostgres() ?? ensureSqlite());
const program = await buildServer('release');
// Imported now, since they need the build.
const { sleep, startRooms, until } = await import('../tests/server/kit.js');
const { sqliteAt, startPostgres } = await import('../tests/server/database/databases.js');
const { joinOurs, Player, recordReports } = await import('./room-players.mjs');

/**
 * @typedef {import('./board-filling.mjs').Database} Database
 * @typedef {import('./board-filling.mjs').Kind} Kind
 * @typedef {Awaited<ReturnType<typeof prepare>>} Site
 */

const [PLAYERS, ROOMS, RESULTS_A_SECOND, SPELL_SECONDS] = Object.entries({
  PLAYERS: 1_000_000,
  ROOMS: 200,
  RESULTS_A_SECOND: 200,
  SPELL_SECONDS: 10,
}).map(([name, usual]) => Number(process.env[name] ?? usual));
/** The rooms are timed without results and with them, by turns, so many times. */
const TURNS = 2;
const RESULTS_A_SPELL = RESULTS_A_SECOND * SPELL_SECONDS;
const [READS, CHECKED_RANKS] = [1500, 10];
/** The rooms' matches start over this many ms, and are all under way after this many more. */
const [STAGGER_MS, LEAD_MS] = [1000, 2500];
const TICKS_A_SECOND = Number(ask('getconf', 'CLK_TCK'));
/** Everything comes from one address. */
const LIMITS = ['roomsPerAddress', 'connectionsPerAddress', 'joinsPerSecond', 'requestsPerSecond', 'runsPerMinute'];

/** @type {(value: number) => number} */
const rounded = (value) => Number(value.toPrecision(3));

/** @type {(values: number[], share: number) => number} */
const percentile = (values, share) =>
  rounded(Float64Array.from(values).sort()[Math.floor((values.length - 1) * share)]);

/** @param {number[]} pids The ms of processor time that they have used. */
function timeOf(pids) {
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13),
  );
  return (ticks.reduce((sum, each) => sum + Number(each), 0) * 1000) / TICKS_A_SECOND;
}

/**
 * @param {Kind} kind
 * @param {Database} database
 * @param {number} count Of players.
 */
async function prepare(kind, database, count) {
  say(`filling ${kind} with ${count} players`);
  const start = () => startRooms(['--database', database.url, ...LIMITS.map((name) => `${name}=100000`)], [program]);
  const first = await start();
  first.child.kill('SIGTERM');
  await first.exited;
  const bytes = await fill(database, kind, count);
  const players = await choosePlayers(database, Math.max(2 * READS, TURNS * RESULTS_A_SPELL));
  return { kind, database, count, bytes, players, start };
}

/** @param {Site[]} sites The smaller and the larger. They are asked by turns, so that whatever else goes on slows both. */
async function measureReading(sites) {
  const servers = await Promise.all(sites.map(({ start }) => start()));
  for (const { stop } of servers) process.on('exit', stop);
  /** @type {(site: number, query: string, player: string) => Promise<any>} */
  const read = async (site, query, player) =>
    (await fetch(`${servers[site].url}api/boards/${BOARD}?player=${player}${query}`)).json();
  for (const [site, { database, players, count }] of sites.entries()) {
    for (const player of players.slice(-CHECKED_RANKS)) {
      const { own, of } = await read(site, '', player);
      const counting = `select count(*) as ahead from entries where listing = '${BOARD}' and sort_order < ${own.time}`;
      assert.deepEqual([own.rank, of], [(await database.rows(counting))[0].ahead + 1, count]);
    }
  }
  const rows = [];
  for (const [turn, [page, query]] of Object.entries({ 'top and own rank': '', around: '&around=true' }).entries()) {
    const times = sites.map(() => /** @type {number[]} */ ([]));
    for (let at = 0; at < READS; at++) {
      for (const [site, { players }] of sites.entries()) {
        const start = performance.now();
        const { entries, own } = await read(site, query, players[turn * READS + at]);
        times[site].push(performance.now() - start);
        assert.ok(entries.length > 0 && own);
      }
    }
    for (const [site, { kind, count, bytes }] of sites.entries()) {
      const ratio = (/** @type {number} */ share) =>
        rounded(percentile(times[site], share) / percentile(times[0], share));
      rows.push({
        database: kind,
        players: count,
        page,
        'median ms': percentile(times[site], 0.5),
        'p99 ms': percentile(times[site], 0.99),
        'median ratio': ratio(0.5),
        'p99 ratio': ratio(0.99),
        'bytes a player': Math.round(bytes / count),
      });
    }
  }
  for (const { stop } of servers) stop();
  console.table(rows);
}

/**
 * @param {Site} site
 * @param {Worker} poster
 * @param {() => number[]} others The database's own processes.
 */
async function measureRooms({ kind, database, players: keys, start }, poster, others) {
  const server = await start();
  process.on('exit', server.stop);
  /** @type {number[]} The ms from each report's leaving one player to its reaching the other. */
  const delays = [];
  const reports = recordReports(2 * SPELL_SECONDS * 1000 + STAGGER_MS + 4 * LEAD_MS, 'versus');
  const rooms = [];
  while (rooms.length < ROOMS) {
    const room = [0, 1].map(() => new Player(reports, delays));
    let id;
    for (const [seat, player] of room.entries())
      id = await joinOurs(server.url, Object.assign(player, { seat, rival: room[1 - seat] }), id);
    rooms.push(room);
  }
  const [quiet, busy] = [0, 1].map(() => ({ delays: /** @type {number[]} */ ([]), ms: 0, cpuMs: 0 }));
  /** @type {number[]} */
  const answers = [];
  /** @type {(sums: typeof quiet, spell: () => Promise<unknown>) => Promise<void>} */
  const time = async (sums, spell) => {
    const used = () => timeOf([server.child.pid, ...others()]);
    const [cpuMs, began] = [used(), performance.now()];
    // Reports that waited for those figures are not the server's delay.
    await sleep(100);
    delays.length = 0;
    await spell();
    Object.assign(sums, { delays: sums.delays.concat(delays), ms: sums.ms + performance.now() - began });
    sums.cpuMs += used() - cpuMs;
  };
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [at, [host]] of rooms.entries()) setTimeout(() => host.line.send('start'), (at * STAGGER_MS) / ROOMS);
    await sleep(STAGGER_MS + LEAD_MS);
    await time(quiet, () => sleep(SPELL_SECONDS * 1000));
    await time(busy, async () => {
      const from = turn * RESULTS_A_SPELL;
      poster.postMessage({
        url: server.url,
        keys: keys.slice(from, from + RESULTS_A_SPELL),
        from,
        perSecond: RESULTS_A_SECOND,
      });
      answers.push(...(await once(poster, 'message'))[0]);
    });
    for (const [host] of rooms) host.line.send('giveUp');
    await until(() => rooms.flat().every(({ isPlaying }) => !isPlaying));
    await sleep(500);
  }
  for (const player of rooms.flat()) player.line.close();
  server.stop();

  const stored = answers.filter((ms) => !Number.isNaN(ms));
  const [{ bests }] = await database.rows('select count(*) as bests from replays where size > 1');
  const row = (/** @type {typeof quiet} */ { delays, ms, cpuMs }, /** @type {number} */ results) => ({
    database: kind,
    'results/s': Math.round((1000 * results) / ms),
    'reports/s': Math.round((1000 * delays.length) / ms),
    'delay: median ms': percentile(delays, 0.5),
    'p99 ms': percentile(delays, 0.99),
    'median ratio': rounded(percentile(delays, 0.5) / percentile(quiet.delays, 0.5)),
    'p99 ratio': rounded(percentile(delays, 0.99) / percentile(quiet.delays, 0.99)),
    'core %': Math.round((100 * cpuMs) / ms),
  });
  console.table([row(quiet, 0), row(busy, stored.length)]);
  const cost = rounded((busy.cpuMs - (quiet.cpuMs * busy.ms) / quiet.ms) / stored.length);
  console.log(`${stored.length} of ${answers.length} results were stored, and ${bests} were bests.`);
  console.log(
    `Answer: median ${percentile(stored, 0.5)} ms, p99 ${percentile(stored, 0.99)} ms. Processor: ${cost} ms each.`,
  );
}

const poster = new Worker(new URL('./board-poster.mjs', import.meta.url), { workerData: TURNS * RESULTS_A_SPELL });
const played = once(poster, 'message');
const folder = mkdtempSync(join(tmpdir(), 'fourfall-'));
const postgres = await startPostgres(folder);
try {
  /** @type {(kind: Kind, make: (count: number) => Database | Promise<Database>) => Promise<Site[]>} */
  const both = async (kind, make) => {
    const sites = [];
    for (const count of [PLAYERS / 10, PLAYERS]) sites.push(await prepare(kind, await make(count), count));
    return sites;
  };
  const [onSqlite, onPostgres] = await Promise.all([
    both('SQLite', (count) => sqliteAt(join(folder, `${count}.sqlite`))),
    both('PostgreSQL', postgres.newDatabase),
  ]);
  console.log(`A sprint's replay has ${Math.round((await played)[0])} bytes on average.`);
  // The system would otherwise write the filling to the disk during the timing.
  ask('sync', '--file-system', folder);
  await measureReading(onSqlite);
  await measureReading(onPostgres);
  await measureRooms(onSqlite[1], poster, () => []);
  await measureRooms(onPostgres[1], poster, postgres.children);
} finally {
  await postgres.stop();
  rmSync(folder, { recursive: true });
}
process.exit();
