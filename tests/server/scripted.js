// Players with no page: the page's own client of a room, and keys from a plain rule of thumb.

import '../../scripts/engine.mjs';
import WebSocketClient from 'ws';
import { round as facts } from '#catalog';
import { FALLING } from '../../www/core/paint/sprites.js';
import { RoomClient } from '../../www/features/online/room-client.js';
import { until } from './kit.js';

/** Node 20 has no WebSocket. `options` are for each one that is made from then on. */
export class Socket extends WebSocketClient {
  static options = {};

  constructor(url, options) {
    super(url, { ...Socket.options, ...options });
    // As in a page, a failure is heard of by the closing that follows it.
    this.on('error', () => {});
  }
}
globalThis.WebSocket = Socket;

/** Numbers as the room's bytes have them. */
export const bytesOf = (numbers) =>
  numbers.flatMap((number) => (number < 128 ? number : [(number % 128) + 128, ...bytesOf([Math.floor(number / 128)])]));

export function readNumber(bytes, place) {
  let value = 0;
  for (let scale = 1; ; scale *= 128) {
    const byte = bytes[place.at++];
    value += (byte & 127) * scale;
    if (!(byte >= 128)) return value;
  }
}

export const writeReport = ([round, offset, records, clock, checksum]) =>
  Uint8Array.from([...bytesOf([0, round, offset, clock, checksum]), ...records]);

function readReport(bytes) {
  const place = { at: 1 };
  const [round, offset, clock, checksum] = [1, 2, 3, 4].map(() => readNumber(bytes, place));
  return [round, offset, bytes.subarray(place.at), clock, checksum];
}

let knocks = 0;

/** Says hello with no page's client. It gives the welcome or the refusal, and the socket, which it closes with the test. */
export async function knock(t, server, hello = {}, headers = {}) {
  const socket = new Socket(`${server.replace('http', 'ws')}rooms`, { headers });
  const usual = {
    version: facts.version,
    name: '',
    secret: `${knocks++}`,
    spares: [],
    tab: 0,
    attempt: 0,
    isStream: false,
  };
  const caller = { socket, heard: [], send: (type, content) => socket.send(JSON.stringify({ type, content })) };
  t.after(() => socket.terminate());
  socket.on('open', () => socket.send(JSON.stringify({ ...usual, ...hello })));
  socket.on('message', (data, isBytes) => isBytes || caller.heard.push(JSON.parse(data)));
  caller.last = (type) => caller.heard.findLast((message) => message.type === type)?.content;
  await until(() => caller.last('welcome') || socket.readyState === socket.CLOSED);
  return Object.assign(caller, caller.last('welcome'), { why: caller.last('closed') });
}

function piecesOf(game) {
  const [{ width }, falling, filled] = [game, [], []];
  for (const [at, cell] of game.cells().entries()) {
    if (cell & FALLING) falling.push([at % width, Math.floor(at / width)]);
    filled.push(cell > 0 && cell < FALLING);
  }
  return { falling, filled };
}

export function tap(game, action, time = game.time) {
  game.keyDown(action, time);
  game.keyUp(action, time);
}

/** The keys that lay the piece low and leave no gap under it. Each is to be pressed before the next is asked for. */
export function* keysFor(game) {
  const { width, height } = game;
  const { falling, filled } = piecesOf(game);
  const tops = Array.from({ length: width }, (_, x) => {
    let y = 0;
    while (y < height && !filled[y * width + x]) y++;
    return y;
  });
  let [shape, best] = [falling, { cost: Infinity, turns: 0, left: 0 }];
  for (let turns = 0; turns < 4 && falling.length; turns++) {
    const least = Math.min(...shape.map(([x]) => x));
    for (let left = 0; shape.every(([x]) => x - least + left < width); left++) {
      const cells = shape.map(([x, y]) => [x - least + left, y]);
      const fall = Math.min(...cells.map(([x, y]) => tops[x] - 1 - y));
      const after = [...tops];
      for (const [x, y] of cells) after[x] = Math.min(after[x], y + fall);
      const gaps = tops.reduce((sum, top, x) => sum + top - after[x], -4);
      const bumps = after.reduce((sum, top, x) => sum + Math.min(Math.abs(top - (after[x + 1] ?? top)), 4), 0);
      const cost = gaps * 9 + bumps - cells.reduce((sum, [, y]) => sum + y + fall, 0) * 0.6;
      if (cost < best.cost) best = { cost, turns, left };
    }
    shape = shape.map(([x, y]) => [-y, x]);
  }
  if (best.turns) yield ['rotateCw', 'rotate180', 'rotateCcw'][best.turns - 1];
  const way = falling.length ? best.left - Math.min(width, ...piecesOf(game).falling.map(([x]) => x)) : 0;
  for (let step = 0; step < Math.abs(way); step++) yield way < 0 ? 'left' : 'right';
  yield 'hardDrop';
}

const KEY_MS = 60;

export class Scripted {
  refusals = [];
  /** The replay of each round that it has stored, by the round's id. */
  stored = new Map();
  #seated = new AbortController();

  /** It places so many `pieces`, or none if `pieceMs` is 0. `tamper` changes each report on its way out. */
  constructor(server, ticket = {}, { name = '', pieceMs = 500, pieces = Infinity, tamper } = {}) {
    Object.assign(this, { pieceMs, pieces });
    this.client = new RoomClient(server, ticket, {
      name: () => name,
      play: (round) => this.#sit(round),
      store: ({ id, referee, seat }) => this.stored.set(id, referee.replay(seat)),
      refused: ({ code }) => this.refusals.push(code),
    });
    this.connection = this.client.connection;
    const report = this.connection.report.bind(this.connection);
    if (tamper) this.connection.report = (bytes) => report(writeReport(tamper(readReport(bytes), this)));
    this.timer = setInterval(() => this.step(), 10);
    this.connection.connect();
  }

  /** Settles once it is in the room, or has been refused. */
  static async enter(...given) {
    const player = new Scripted(...given);
    await until(() => player.client.self || player.connection.state === 'closed');
    return player;
  }

  get room() {
    return { id: this.connection.ticket.id };
  }

  get standings() {
    return this.client.round?.referee.standings();
  }

  get seat() {
    return this.standings?.seats[this.client.round.seat];
  }

  send = (type, message) => this.connection.send(type, message);

  #sit(round) {
    this.#seated.abort();
    this.game?.free();
    this.#seated = new AbortController();
    this.game = round.referee.game(round.seat);
    this.own = this.client.sit(round, this.game, this.#seated.signal);
    this.keys = undefined;
    this.dueAt = this.game.time;
  }

  step() {
    const { game, client } = this;
    const time = Math.floor(performance.now() - client.round?.origin);
    if (!game || !client.isPlaying || time < 0) return;
    while (this.pieceMs && game.pieces < this.pieces && this.dueAt <= time && game.status === 'playing') {
      game.tick(this.dueAt);
      if (!this.keys) [this.keys, this.beganAt] = [keysFor(game), this.dueAt];
      const action = this.keys.next().value;
      tap(game, action, this.dueAt);
      this.dueAt += Math.min(KEY_MS, this.pieceMs / 8);
      if (action === 'hardDrop')
        [this.keys, this.dueAt] = [undefined, Math.max(this.beganAt + this.pieceMs, this.dueAt)];
    }
    this.own.takeGarbage(time);
    game.events();
    client.report();
  }

  leave() {
    clearInterval(this.timer);
    this.client.leave();
  }
}

/** Players in one room, which the first makes unless it is given. They leave when the test ends. */
export async function party(t, server, everyone, room = {}) {
  const players = [];
  for (const options of everyone) {
    const player = await Scripted.enter(server, players[0]?.room ?? room, options);
    t.after(() => player.leave());
    players.push(player);
  }
  return players;
}

export async function play(host, terms) {
  const before = host.client.round;
  if (terms) host.send('terms', terms);
  host.send('start');
  await until(() => host.client.round !== before, `a round began (${host.refusals})`);
}
