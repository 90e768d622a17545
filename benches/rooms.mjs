// `npm run bench:rooms`: two-player rooms on one core, with scripted players on another.
// ROOMS, MATCHES and MATCH_SECONDS change its size.

import '../scripts/build.mjs';
import { once } from 'node:events';
import { ask, ensurePackages } from '../scripts/tools.mjs';

ensurePackages('server');
// Imported now, since they need the build.
const { sleep, startRooms, until } = await import('../tests/server/kit.js');
const { Scripted } = await import('../tests/server/scripted.js');

const { ROOMS = 200, MATCHES = 6, MATCH_SECONDS = 40 } = process.env;
/** Each player is stepped once in these many turns of the timer, about as often as a page draws. */
const [TURNS, TURN_MS] = [8, 2];

const limits = ['rooms', 'roomsPerAddress'].flatMap((limit) => ['--limit', `${limit}=${ROOMS}`]);
const server = await startRooms(limits, new URL('rooms-gauge.mjs', import.meta.url));
process.on('exit', server.stop);
const isPinned = [server.child.pid, process.pid].every((pid, core) => ask('taskset', '-acp', `${core}`, `${pid}`));

/** @param {boolean} [isResting] Garbage is collected first. */
async function gauge(isResting = false) {
  server.child.send(isResting);
  return (await once(server.child, 'message'))[0];
}

/** @type {number[]} From each report's leaving to its coming back, in ms. */
let trips = [];

/** @type {(room: { id?: string }, pieceMs: number) => Promise<InstanceType<typeof Scripted>>} */
async function enter(room, pieceMs) {
  /** @type {[clock: number, sentAt: number][]} */
  const awaited = [];
  /** @param {any[]} report */
  const tamper = (report) => awaited.push([report[3], performance.now()]) && report;
  const player = await Scripted.enter(server.url, room, { pieceMs, tamper, isTimed: false });
  player.client.addEventListener('change', () => {
    const { round, isPlaying } = player.client;
    if (!isPlaying) awaited.length = 0;
    while (awaited.length && awaited[0][0] <= round.referee.clock(round.seat))
      trips.push(performance.now() - awaited.shift()[1]);
  });
  return player;
}

const empty = await gauge(true);
const pairs = [];
while (pairs.length < ROOMS) {
  // Not quite in step, or every attack would meet its twin.
  const host = await enter({}, 490);
  pairs.push([host, await enter(host.room, 510)]);
}
const players = pairs.flat();
let turn = 0;
setInterval(() => {
  for (let at = turn++ % TURNS; at < players.length; at += TURNS) players[at].step();
}, TURN_MS);

const megabytes = (/** @type {number} */ bytes) => Number((bytes / 2 ** 20).toFixed(1));
const rows = [];
for (let match = 0; match < MATCHES; match++) {
  for (const [host] of pairs) {
    host.send('start');
    await sleep(2000 / pairs.length);
  }
  await sleep(3500);
  trips = [];
  const before = await gauge();
  await sleep(MATCH_SECONDS * 1000);
  const after = await gauge();
  const sorted = Float64Array.from(trips).sort();
  const percentile = (/** @type {number} */ share) =>
    Number(sorted[Math.floor((sorted.length - 1) * share)].toFixed(1));
  const playing = players.filter(({ client }) => client.isPlaying).length;
  const forfeits = players.filter(({ seat }) => seat.forfeit).length;
  for (const [host] of pairs) host.send('giveUp');
  await until(() => players.every(({ standings }) => standings.over));
  await sleep(200);
  const { rss, heapUsed, external } = await gauge(true);
  const seconds = (after.at - before.at) / 1000;
  rows.push({
    playing,
    forfeits,
    'reports/s': Math.round(sorted.length / seconds),
    'median ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'worst ms': percentile(1),
    'core %': Math.round((after.cpuMs - before.cpuMs) / seconds / 10),
    'B/s out a player': Math.round((after.sent - before.sent) / seconds / players.length),
    'RSS MB': megabytes(rss),
    'heap and wasm MB': megabytes(heapUsed + external),
  });
}
console.log(`${ROOMS} rooms, ${isPinned ? 'the server on a core of its own' : 'not pinned to a core'}`);
console.log(
  `With no room: RSS ${megabytes(empty.rss)} MB, heap and wasm ${megabytes(empty.heapUsed + empty.external)} MB`,
);
console.table(rows);
process.exit();
