// Players for `rooms.mjs`. One game is played beforehand, and each of them sends its reports, which costs so little that
// thousands fit on a core. The players of a room all make the same moves, so their attacks cancel and their match lasts.

import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { round as facts } from '#catalog';
import { checksum, followAfresh, Game, journalFrom, roundOptions } from '#engine';
import { SEED } from '../tests/server/kit.js';
import { keysFor, readNumber, Socket, tap, writeReport } from '../tests/server/scripted.js';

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
  }

  /** @param {number} now */
  step(now) {
    while (this.isPlaying && this.#origin + this.reports[this.#sent]?.[2] <= now) {
      this.sentAt[this.#sent] = performance.now();
      this.line.report(this.reports[this.#sent++]);
    }
  }

  /** @param {number} clock The rival's, as it has just been heard. */
  hear(clock) {
    while (this.reports[this.#heard]?.[2] <= clock)
      this.delays.push(performance.now() - this.rival.sentAt[this.#heard++]);
  }
}

/** @type {Join} */
export async function joinOurs(server, player, room) {
  const socket = new Socket(`${server.replace('http', 'ws')}rooms`);
  let [round, rivalClock] = [0, 0];
  await once(socket, 'open');
  socket.send(
    JSON.stringify({
      version: facts.version,
      room,
      name: '',
      secret: `${Math.random()}`,
      spares: [],
      tab: 0,
      attempt: 0,
      isStream: false,
    }),
  );
  socket.send(followAfresh());
  socket.on('message', (data, isBytes) => {
    if (!isBytes) {
      const { type, content } = JSON.parse(data);
      if (type !== 'round') return;
      [round, rivalClock] = [content.id, 0];
      return player.begin();
    }
    const place = { at: 0 };
    for (const _ of ['age', 'isCurrent']) readNumber(data, place);
    while (place.at < data.length) {
      const head = readNumber(data, place);
      player.isPlaying &&= head < MOST_SEATS;
      if (!player.isPlaying) return;
      const [length, elapsed] = [readNumber(data, place), readNumber(data, place)];
      place.at += length;
      if (head === player.rival.seat) rivalClock += elapsed;
    }
    player.hear(rivalClock);
  });
  player.line = {
    send: (type, content) => socket.send(JSON.stringify({ type, content })),
    report: (report) => socket.send(writeReport([round, ...report])),
    close: () => socket.terminate(),
  };
  return JSON.parse((await once(socket, 'message'))[0]).content.room;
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
