// `npm run bench:rooms -- [CHECKOUT]`: rooms on one core, with their players on another. It needs Linux.
// Given a built checkout of release 2, it runs that server on the same reports too. ROOMS, MANY_ROOMS, MATCHES and
// MATCH_SECONDS change its size.

import '../scripts/build.mjs';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildServer } from '../scripts/server.mjs';
import { ask, run } from '../scripts/tools.mjs';

const program = await buildServer('release');
// Imported now, since they need the build.
const { sleep, startRooms, until } = await import('../tests/server/kit.js');
const { joinOurs, joinRelease2, Player, recordReports } = await import('./room-players.mjs');

const { ROOMS = 200, MANY_ROOMS = 1000, MATCHES = 4, MATCH_SECONDS = 30 } = process.env;
/** The rooms' matches start over this many ms, and are all under way after this many more. */
const [STAGGER_MS, LEAD_MS] = [2000, 4000];
const [MASTER, CLASSES] = [5, 10];
const TICKS_A_SECOND = Number(ask('getconf', 'CLK_TCK'));

/** @param {number} pid The time of a server's thinkers is counted apart. */
function gauge(pid) {
  const used = { at: performance.now(), cpuMs: 0, thinkingMs: 0 };
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    const [name, rest] = readFileSync(`/proc/${pid}/task/${thread}/stat`, 'utf8').split(') ');
    const [user, system] = rest.split(' ').slice(11, 13).map(Number);
    used[name.endsWith('thinker') ? 'thinkingMs' : 'cpuMs'] += ((user + system) * 1000) / TICKS_A_SECOND;
  }
  const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')) ?? [];
  return { ...used, kilobytes: Number(kilobytes) };
}

/** @type {(value: number, places?: number) => number} */
const rounded = (value, places = 1) => Number(value.toFixed(places));

/**
 * @param {string} name
 * @param {Awaited<ReturnType<typeof startRooms>>} server
 * @param {import('./room-players.mjs').Join} join
 * @param {number} count Of rooms.
 * @param {boolean} [isClass] Each has one race of 31 people and a Master, in place of matches of two people.
 */
async function measure(name, server, join, count, isClass = false) {
  const { pid } = server.child;
  process.on('exit', server.stop);
  for (const [core, each] of [pid, process.pid].entries())
    run('taskset', ['-acp', `${core}`, `${each}`], { stdio: 'ignore' });
  const empty = gauge(pid);
  /** @type {number[]} The ms from each report's leaving one player to its reaching the other. */
  const delays = [];
  const [size, mode] = isClass ? [31, 'ultra'] : [2, 'versus'];
  const reports = recordReports(MATCH_SECONDS * 1000 + STAGGER_MS + 2 * LEAD_MS, mode);
  const rooms = [];
  while (rooms.length < count) {
    const room = Array.from({ length: size }, () => new Player(reports, delays));
    let id;
    for (const [seat, player] of room.entries()) {
      Object.assign(player, { seat, rival: room[(seat + 1) % size] });
      id = await join(server.url, player, id);
    }
    if (isClass) room[0].line.send('terms', { mode });
    if (isClass) room[0].line.send('bot', MASTER);
    rooms.push(room);
  }
  const players = rooms.flat();

  const rows = [];
  for (let match = 0; match < (isClass ? 1 : MATCHES); match++) {
    for (const [at, [host]] of rooms.entries()) setTimeout(() => host.line.send('start'), (at * STAGGER_MS) / count);
    await sleep(STAGGER_MS + LEAD_MS);
    delays.length = 0;
    const [before, own] = [gauge(pid), gauge(process.pid)];
    await sleep(MATCH_SECONDS * 1000);
    const [after, sorted] = [gauge(pid), Float64Array.from(delays).sort()];
    const seconds = (after.at - before.at) / 1000;
    const percentile = (/** @type {number} */ share) => rounded(sorted[Math.floor((sorted.length - 1) * share)]);
    rows.push({
      playing: players.filter(({ isPlaying }) => isPlaying).length,
      'reports/s': Math.round(sorted.length / seconds),
      'median ms': percentile(0.5),
      'p99 ms': percentile(0.99),
      'worst ms': percentile(1),
      'core %': rounded((after.cpuMs - before.cpuMs) / seconds / 10),
      'bots’ core %': rounded((after.thinkingMs - before.thinkingMs) / seconds / 10),
      'players’ core %': Math.round((gauge(process.pid).cpuMs - own.cpuMs) / seconds / 10),
      'ms/s a player': rounded((after.cpuMs - before.cpuMs) / seconds / players.length, 3),
      'RSS MB': rounded(after.kilobytes / 1024),
      'kB a player': rounded((after.kilobytes - empty.kilobytes) / players.length),
    });
    for (const player of isClass ? [] : rooms.map(([host]) => host)) player.line.send('giveUp');
    await until(() => isClass || players.every(({ isPlaying }) => !isPlaying));
    await sleep(500);
  }
  for (const player of players) player.line.close();
  server.stop();
  console.log(`${name}, ${count} rooms. With no room: RSS ${rounded(empty.kilobytes / 1024)} MB`);
  console.table(rows);
  return rows;
}

/** @param {number} count All the players come from one address. */
const startOurs = (count) =>
  startRooms(
    [
      `roomsPerAddress=${count}`,
      ...['connections', 'sockets'].map((limit) => `${limit}PerAddress=${2 * count}`),
      `joinsPerSecond=${count}`,
      `mastersPerAddress=${CLASSES}`,
    ],
    ['taskset', '-c', '0', program],
  );

const ours = await measure('fourfall-server', await startOurs(ROOMS), joinOurs, Number(ROOMS));
if (process.argv[2]) {
  const checkout = resolve(process.argv[2]);
  const kit = await import(`${checkout}/tests/server/kit.js`);
  const server = await kit.startRooms(['--limit', `roomsPerAddress=${ROOMS}`]);
  const theirs = await measure('release 2', server, await joinRelease2(checkout), Number(ROOMS));
  for (const figure of ['ms/s a player', 'kB a player']) {
    const total = (/** @type {typeof ours} */ rows) => rows.reduce((sum, row) => sum + row[figure], 0);
    console.log(`${figure}, against release 2: ${rounded(total(ours) / total(theirs), 2)}`);
  }
}
await measure('fourfall-server', await startOurs(MANY_ROOMS), joinOurs, Number(MANY_ROOMS));
await measure('fourfall-server, with classes', await startOurs(MANY_ROOMS), joinOurs, CLASSES, true);
process.exit();
