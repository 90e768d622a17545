// The connection to a room. It notices silence, and finds its way back to the same seat. It has no DOM.

import { Client } from '@colyseus/sdk';
import { CLOSED, VERSION } from '../../lib/round/index.js';
import { fieldsOf, isOneOf } from '../../lib/values/index.js';

/** @import { Room } from '@colyseus/sdk' */
/** @import { ServerMessage } from '../../lib/round/index.js' */

/** @typedef {{ id?: string, secret?: string, spares?: string[] }} Ticket
 *   With no id, a room is made. The secret stands for a member, and the spares for any that other tabs have been.
 */

const BEAT_MS = 1000;
/** Counted in beats and not by the clock, so that a stall of this page isn't taken for one of the connection. */
const SILENT_BEATS = 3;
/** The time for one try to connect, the rest between two tries, and the time for all of them. */
const [TRY_MS, REST_MS, PATIENCE_MS] = [5000, 400, 12_000];

/** Colyseus's own refusal. Ours come as the message. */
const NO_ROOM = 522;
const REFUSALS = ['version', 'serverFull', 'tooManyRooms', 'roomFull', 'roomLocked', 'origin', 'shutdown', 'moved'];

/** @param {unknown} error The server's reason to refuse. There is none if another try may do better. */
function refusalIn(error) {
  const { code, message } = fieldsOf(error);
  return isOneOf(REFUSALS, message) ? message : code === NO_ROOM ? 'noRoom' : undefined;
}

/** @param {Room} room The SDK warns of whatever comes with nobody listening. */
function ignore(room) {
  room.removeAllListeners();
  room.onMessage('*', () => {});
  return room;
}

/** @param {Room} room It is closed with no goodbye, since the connection may be dead and the seat is to be kept. */
const abandon = (room) => ignore(room).connection.close();

export class Connection {
  /** @type {'connecting' | 'open' | 'reconnecting' | 'closed'} */
  state = 'connecting';
  /** Why it is closed. */
  why = '';
  /** This player's id among the members. */
  me = '';
  /** @type {Room | undefined} */
  #room;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #pulse;
  #isTrying = false;
  /** There is a seat to go back to, which is worth more than one try. */
  #hasSeat;
  #spares;
  #client;
  #owner;

  /**
   * @param {string} server An absolute address.
   * @param {Ticket} ticket
   * @param {{ name: () => string, hear: (message: ServerMessage) => void, changed: () => void }} owner
   */
  constructor(server, { id, secret, spares }, owner) {
    this.ticket = { id, secret: secret ?? crypto.getRandomValues(new Uint32Array(5)).join('.') };
    this.#spares = spares;
    this.#hasSeat = Boolean(secret);
    this.#client = new Client(server);
    this.#owner = owner;
  }

  /** @param {Connection['state']} state */
  #become(state, why = '') {
    Object.assign(this, { state, why });
    this.#owner.changed();
  }

  /** @returns {Promise<Room>} */
  #enter() {
    const { id, secret } = this.ticket;
    const options = { version: VERSION, name: this.#owner.name(), secret, spares: this.#spares, stamp: Date.now() };
    const entering = id ? this.#client.joinById(id, options) : this.#client.create('fourfall', options);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error('no answer came'));
        entering.then(abandon, () => {});
      }, TRY_MS);
      entering.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  /** Connects, also after it has given up. */
  async connect() {
    if (this.#isTrying) return;
    const deadline = performance.now() + PATIENCE_MS;
    this.#isTrying = true;
    this.#become(this.me ? 'reconnecting' : 'connecting');
    while (this.state === 'connecting' || this.state === 'reconnecting') {
      try {
        this.#take(await this.#enter());
      } catch (error) {
        const why = refusalIn(error);
        if (why || !this.#hasSeat || performance.now() > deadline) this.#end(why ?? (this.me ? 'lost' : 'unreachable'));
        else await new Promise((resolve) => setTimeout(resolve, REST_MS));
      }
    }
    this.#isTrying = false;
  }

  /** @param {Room} room */
  #take(room) {
    // The SDK's own retries queue messages, and don't begin in the first seconds.
    room.reconnection.enabled = false;
    if (this.state === 'closed') return void ignore(room).leave();
    let silent = 0;
    this.#room = room;
    this.#hasSeat = true;
    this.ticket.id = room.roomId;
    room.onMessage('*', (...heard) => {
      const message = /** @type {ServerMessage} */ (heard);
      silent = 0;
      if (message[0] === 'you') ({ id: this.me, secret: this.ticket.secret } = message[1]);
      this.#owner.hear(message);
    });
    room.onLeave((code) => this.#drop(Object.entries(CLOSED).find(([, each]) => each === code)?.[0]));
    this.#pulse = setInterval(() => (silent++ < SILENT_BEATS ? this.send('ping') : this.#drop()), BEAT_MS);
    this.#become('open');
  }

  /** @param {string} [why] If it is for good. */
  #drop(why) {
    clearInterval(this.#pulse);
    if (this.#room) abandon(this.#room);
    this.#room = undefined;
    if (why) this.#end(why);
    else this.connect();
  }

  /** @param {string} why */
  #end(why) {
    if (this.state !== 'closed') this.#become('closed', why);
  }

  /**
   * @param {string} type
   * @param {unknown} [message] It is dropped while the connection is down.
   */
  send(type, message) {
    this.#room?.send(type, message);
  }

  /** Gives up the seat. */
  leave() {
    clearInterval(this.#pulse);
    if (this.#room) ignore(this.#room).leave();
    this.#room = undefined;
    this.#end('left');
  }
}
