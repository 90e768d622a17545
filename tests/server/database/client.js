// A client of the API, and quick games for it to post.

import '../../../scripts/engine.mjs';
import assert from 'node:assert/strict';
import { createHmac, randomBytes } from 'node:crypto';
import { Game } from '#engine';
import { sleep, until } from '../kit.js';
import { keysFor, knock, tap } from '../scripted.js';

export const [MINUTE, HOUR, DAY, WEEK] = [1, 60, 24 * 60, 7 * 24 * 60].map((minutes) => minutes * 60_000);

/** Drops every piece until the game ends. `shifts` gives how far right each is first moved. */
export function dropAll(options, shifts = () => 0) {
  const game = new Game(options);
  while (game.status === 'playing') {
    for (let shift = shifts(); shift; shift -= Math.sign(shift)) tap(game, shift < 0 ? 'left' : 'right', 1);
    tap(game, 'hardDrop', 1);
  }
  return ended(game);
}

/** Plays so many pieces well, one each `pieceMs` after `from`, and then drops the rest. */
export function playWell(options, { pieces = Infinity, from = 1, pieceMs = 0 } = {}) {
  const game = new Game(options);
  while (game.status === 'playing') {
    const time = from + Math.round(game.pieces * pieceMs);
    game.tick(time);
    for (const action of game.pieces < pieces ? keysFor(game) : ['hardDrop']) tap(game, action, time);
  }
  return ended(game);
}

export function ended(game) {
  const result = { bytes: game.replay(), score: game.score, time: game.time, isWon: game.status === 'won' };
  game.free();
  return result;
}

/** A run as the server would have dealt it then. It saves waiting for as long as a game lasts. */
export function signedRun(signingKey, board, dealt) {
  const sign = (text) => createHmac('sha256', signingKey).update(text).digest();
  const id = randomBytes(12).toString('hex');
  const text = `${id}.${dealt}.${board.replaceAll(':', '-')}`;
  return { run: `${text}.${sign(`run ${text}`).toString('hex', 0, 16)}`, seed: sign(`seed ${id}`).readUInt32BE() };
}

export const signingKeyOf = async (database) =>
  (await database.rows("select value from settings where name = 'signing key'"))[0].value;

/** A run's id is its replay's too. */
export const idOf = (run) => run.split('.')[0];

export class Client {
  constructor(url) {
    this.url = url;
  }

  /** `call` is a method and a path, as `GET boards/ultra`. `player` is whoever's key it is sent with. */
  async send(call, player, body, headers = {}) {
    const [method, path] = call.split(' ');
    const response = await fetch(`${this.url}api/${path}`, {
      method,
      headers: { ...(player && { authorization: `Bearer ${player.key}` }), ...headers },
      body: typeof body === 'object' && !ArrayBuffer.isView(body) ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = response.headers.get('content-type') === 'application/json';
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(bytes) : bytes };
  }

  /** The body of an answer that must be a success. */
  async ok(...request) {
    const { status, body } = await this.send(...request);
    assert.ok(status < 300, `${request[0]} gave ${status} ${JSON.stringify(body)}`);
    return body;
  }

  /** `expected` is a status and an error, as `404 notFound`. */
  async refuses(expected, ...request) {
    const { status, body } = await this.send(...request);
    assert.equal(`${status} ${body.error}`, expected, `${request[0]}: ${body.message}`);
    assert.match(body.message, /\w/);
    return body;
  }

  get = (path, player) => this.ok(`GET ${path}`, player);

  async players(...names) {
    const made = [];
    for (const name of names) made.push(await this.ok('POST players', undefined, { name }));
    return made;
  }

  contest = (organiser, plan) =>
    this.ok('POST contests', organiser, { name: 'Cup', options: { mode: 'ultra' }, ends: Date.now() + DAY, ...plan });

  deal = (board) => this.ok('POST runs', undefined, { board });

  /** A result that is ready to be sent. */
  async play(board, play = dropAll) {
    const { run, options } = await this.deal(board);
    const game = play(options);
    await sleep(game.time + 2);
    return { ...game, run, options, replay: idOf(run), call: `PUT runs/${run}` };
  }

  async post(player, board, play) {
    const result = await this.play(board, play);
    return { ...result, place: await this.ok(result.call, player, result.bytes) };
  }

  /** Each entry as its rank and its player's name. */
  standings = async (board) =>
    (await this.get(`boards/${board}`)).entries.map(({ rank, player }) => `${rank} ${player.name}`);

  search = (player, name = 'first') => this.ok(`PUT queue/${name}`, player);

  /** Gives each player's pairing. The second may be another process's. */
  async pair([first, second], other = this) {
    const name = randomBytes(4).toString('hex');
    let theirs;
    const own = await until(async () => {
      const { pairing } = await this.search(first, name);
      theirs = (await other.search(second, name)).pairing;
      return theirs && pairing;
    });
    return [own, theirs];
  }

  /** Gives a socket for each pairing, once their match is on. */
  async enter(t, pairings) {
    const callers = await Promise.all(pairings.map(({ room, secret }) => knock(t, this.url, { room, secret })));
    const hasClosed = () => callers.some(({ socket }) => socket.readyState === socket.CLOSED);
    await until(() => stateOf(callers[0]) === 'playing' || hasClosed());
    if (hasClosed()) throw new Error('the room has closed');
    return callers;
  }

  /** Waits for a match to be rated. */
  rated = (player, room) =>
    until(async () => {
      const { status, body } = await this.send(`GET matches/${room}`, player);
      return status === 200 && body;
    });

  /** A match that the second player leaves at once. Gives it as the first had it. */
  async walkover(t, players) {
    const pairings = await this.pair(players);
    const [winner, leaver] = await this.enter(t, pairings);
    leaver.send('leave');
    const rated = await this.rated(players[0], pairings[0].room);
    winner.send('leave');
    return rated;
  }
}

export const stateOf = (caller) => caller.last('lobby')?.rated?.state;
