// Players for `rooms.mjs`. One game is played beforehand, and each of them sends its reports, which costs so little that
// thousands fit on a core. The players of a room all make the same moves, so their attacks cancel and their match lasts.

import { once } from 'node:events';
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { pathToFileURL } from 'node:url';
import { round as facts } from '#catalog';
import { checksum, followAfresh, Game, journalFrom, roundOptions } from '#engine';
import { SEED } from '../tests/server/kit.js';
import { keysFor, readNumber, tap, writeReport } from '../tests/server/scripted.js';

/**
 * @typedef {[offset: number, records: Uint8Array, clock: number, checksum: number]} Report
 * @typedef {{ send: (type: string, content?: unknown) => void, report: (report: Report) => void, close: () => void }} Line
 * @typedef {(server: string, player: Player, room?: string) => Promise<string>} Join It gives the room's id.
 */

const [PIECE_MS, KEY_MS] = [500, 60];
/** A page reports this often while keys are pressed, and this often otherwise. */
const [REPORT_MS, QUIET_MS] = [40, 200];
const [COUNTDOWN_MS, MOST_SEATS] = [1500, 32];

/** @type {(length: number, mode: string) => Report[]} What a page reports of a game of that many ms, at two pieces a second. */
export function recordReports(length, mode) {
  const game = new Game({ ...roundOptions({ ...facts.usual, mode }), seed: SEED });
  /** @type {Report[]} */
  const reports = [];
  let [offset, reportedAt, keyAt, keys] = [journalFrom(game, 0).length, 0, 0, keysFor(game)];
  for (let time = REPORT_MS; time < length; time += REPORT_MS) {
    while (keyAt <= time) {
      game.tick(keyAt);
      const action = keys.next().value;
      tap(game, action, keyAt);
      [keys, keyAt] = action === 'hardDrop' ? [keysFor(game), game.pieces * PIECE_MS] : [keys, keyAt + KEY_MS];
    }
    game.tick(time);
    const records = journalFrom(game, offset);
    if (!records.length && time - reportedAt < QUIET_MS) continue;
    reports.push([offset, records, time, checksum(game)]);
    [offset, reportedAt] = [offset + records.length, time];
  }
  if (game.status !== 'playing') throw new Error(`the recorded game ended after ${game.time} ms`);
  return reports;
}

/** @type {Player[][]} The players who are due in each of the next few thousand ms. */
const agenda = Array.from({ length: 4096 }, () => []);
let doneUntil = Math.floor(performance.now());
setInterval(() => {
  for (const now = performance.now(); doneUntil + 1 <= now; )
    for (const player of agenda[++doneUntil % agenda.length].splice(0)) player.report();
}, 1).unref();

export class Player {
  /** @type {Line} */
  line;
  /** @type {Player} The one whose reports it times. */
  rival;
  seat = 0;
  isPlaying = false;
  #origin = 0;
  /** How many reports it has sent, and how many of its rival's it has had. */
  #sent = 0;
  #heard = 0;

  /** @type {(reports: Report[], delays: number[]) => void} */
  constructor(reports, delays) {
    Object.assign(this, { reports, delays, sentAt: new Float64Array(reports.length) });
  }

  begin() {
    // No two players press their keys in the same millisecond.
    [this.isPlaying, this.#origin, this.#sent, this.#heard] = [
      true,
      performance.now() + COUNTDOWN_MS + Math.random() * PIECE_MS,
      0,
      0,
    ];
    this.#wait();
  }

  #wait() {
    const due = Math.ceil(this.#origin + this.reports[this.#sent]?.[2]);
    if (due) agenda[Math.max(due, doneUntil + 1) % agenda.length].push(this);
  }

  report() {
    if (!this.isPlaying) return;
    this.sentAt[this.#sent] = performance.now();
    this.line.report(this.reports[this.#sent++]);
    this.#wait();
  }

  /** @param {number} clock The rival's, as it has just been heard. */
  hear(clock) {
    while (this.reports[this.#heard]?.[2] <= clock)
      this.delays.push(performance.now() - this.rival.sentAt[this.#heard++]);
  }
}

/** @type {(opcode: number, payload: Uint8Array) => Buffer} A WebSocket frame, under a mask that changes nothing. */
const frameOf = (opcode, payload) =>
  Buffer.concat([Uint8Array.of(128 + opcode, 254, payload.length >> 8, payload.length, 0, 0, 0, 0), payload]);

/** @type {Map<Report, Buffer>} Each report's frame, with room for a round's id of any size. */
const frames = new Map();
/** Where that id is in one. */
const ROUND_AT = 9;
const UPGRADE = [
  'Connection: upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
];
const incoming = Buffer.alloc(2 ** 16);

/** @type {Join} It reads and writes the socket itself, since a library would cost more than the server does. */
export async function joinOurs(server, player, room) {
  const { hostname: host, port } = new URL(server);
  // Reading into one buffer spares the collector, whose pauses would be counted as the server's.
  const onread = { buffer: incoming, callback: (/** @type {number} */ length) => take(incoming.subarray(0, length)) };
  const socket = connect({ host, port: Number(port), noDelay: true, onread }).on('error', () => {});
  let take = (/** @type {Buffer} */ _) => void socket.emit('upgraded');
  socket.write(`GET /rooms HTTP/1.1\r\nHost: ${host}\r\n${UPGRADE.join('\r\n')}\r\n\r\n`);
  await once(socket, 'upgraded');
  /** @param {object} message */
  const say = (message) => socket.write(frameOf(1, Buffer.from(JSON.stringify(message))));
  let [round, rivalClock, unread] = [[0], 0, Buffer.alloc(0)];
  /** @param {Buffer} data */
  const hear = (data) => {
    const { type, content } = JSON.parse(`${data}`);
    if (type === 'welcome') socket.emit('welcome', content.room);
    if (type !== 'round') return;
    [round, rivalClock] = [
      [0, 7, 14, 21, 28].map((shift) => ((content.id >>> shift) & 127) + (shift < 28 ? 128 : 0)),
      0,
    ];
    player.begin();
  };
  /** @param {Buffer} data */
  const follow = (data) => {
    const place = { at: 0 };
    readNumber(data, place);
    readNumber(data, place);
    while (place.at < data.length) {
      const head = readNumber(data, place);
      player.isPlaying &&= head < MOST_SEATS;
      if (!player.isPlaying) return;
      const length = readNumber(data, place);
      rivalClock += readNumber(data, place) * Number(head === player.rival.seat);
      place.at += length;
    }
    player.hear(rivalClock);
  };
  take = (bytes) => {
    unread = unread.length ? Buffer.concat([unread, bytes]) : bytes;
    while (unread.length > 1) {
      const start = unread[1] < 126 ? 2 : 4;
      const end = start + (start === 2 ? unread[1] : 256 * unread[2] + unread[3]);
      if (!(end <= unread.length)) break;
      const [opcode, data] = [unread[0] & 15, unread.subarray(start, end)];
      if (opcode === 2) follow(data);
      else if (opcode === 1) hear(data);
      else say({ type: 'ping' });
      unread = unread.subarray(end);
    }
    if (unread.length) unread = Buffer.from(unread);
  };
  say({
    version: facts.version,
    room,
    name: '',
    secret: `${Math.random()}`,
    spares: [],
    tab: 0,
    attempt: 0,
    isStream: false,
  });
  socket.write(frameOf(2, followAfresh()));
  player.line = {
    send: (type, content) => say({ type, content }),
    report(report) {
      if (!frames.has(report)) frames.set(report, frameOf(2, writeReport([2 ** 31, ...report])));
      const frame = Buffer.from(frames.get(report));
      frame.set(round, ROUND_AT);
      socket.write(frame);
    },
    close: () => socket.destroy(),
  };
  return (await once(socket, 'welcome'))[0];
}

/** @type {(checkout: string) => Promise<Join>} Through release 2's own library. */
export async function joinRelease2(checkout) {
  const { Client } = await import(`${pathToFileURL(createRequire(`${checkout}/`).resolve('@colyseus/sdk'))}`);
  return async (server, player, id) => {
    const [client, options] = [new Client(server), { version: '1.2', secret: `${Math.random()}`, stamp: 0 }];
    const room = await (id ? client.joinById(id, options) : client.create('fourfall', options));
    let round = '';
    room.reconnection.enabled = false;
    room.onMessage('*', (/** @type {string} */ type, /** @type {any} */ content) => {
      if (type === 'report' && content[0] === player.rival.seat) player.hear(content[2]);
      player.isPlaying &&= type !== 'forfeit';
      if (type !== 'round') return;
      round = content.id;
      player.begin();
    });
    player.line = {
      send: (type) => room.send(type),
      report: (report) => room.send('report', [round, ...report]),
      close: () => room.connection.close(),
    };
    return room.roomId;
  };
}
