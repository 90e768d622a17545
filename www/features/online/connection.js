// The connection to a room. It notices silence, and finds its way back to the same seat. It has no DOM.

import { round } from '#catalog';

/** @import { ClientMessage, Hello, Refusal, ServerMessage } from '#engine' */

/**
 * @typedef {object} Ticket
 * @property {string} [id] The room's, or its short code. With neither, a room is made.
 * @property {string} [cameBy] What `id` was at first. A code stays in the page's address after it has expired.
 * @property {string} [secret] It stands for a member.
 * @property {string[]} [spares] The secrets of members that the browser's other tabs have been.
 * @property {string} [address] The process that has the room, if the server has several.
 * @property {boolean} [isStream]
 * @property {boolean} [isArena] The room that is made is an arena.
 * @property {boolean} [isMatch] The room is for a rated match.
 *
 * @typedef {object} Owner
 * @property {() => string} name
 * @property {() => Uint8Array} resume Gives the message that says how much of a round the page has.
 * @property {(message: ServerMessage) => void} hear
 * @property {(frame: Uint8Array) => void} follow
 * @property {() => void} changed
 */

/**
 * @template {ClientMessage['type']} Type
 * @typedef {Extract<ClientMessage, { type: Type }> extends { content: infer Content } ? [Content] : []} ContentOf
 */

const BEAT_MS = 1000;
/** These are counted in beats and not by the clock, so that a stall of this page isn't taken for one of the line. */
const [SILENT_BEATS, TRY_BEATS] = [3, 5];
/** The rest between two tries to connect, and the time for all of them. */
const [REST_MS, PATIENCE_MS] = [400, 12_000];
/** Once the player has been told that the line is lost, it is tried now and then for as long as a seat is kept. */
const [LONG_REST_MS, LATE_TRIES] = [3000, 100];

/** @param {number} count */
const randomNumbers = (count) => [...crypto.getRandomValues(new Uint32Array(count))];

export class Connection {
  /** @type {'connecting' | 'open' | 'reconnecting' | 'closed'} */
  state = 'connecting';
  /** @type {Refusal | 'lost' | 'unreachable' | 'left' | undefined} Why it is closed. */
  why;
  /** This player's id among the members. */
  me = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} It beats while there is a socket, and rests between two. */
  #timer;
  /** The beats since a message last came, and since one last went. */
  #quiet = { in: 0, out: 0 };
  #tab = randomNumbers(1)[0];
  #attempt = 0;
  #deadline = 0;
  #lateTries = 0;
  /** The last try got no answer. */
  #failed = false;
  /** There is a seat to go back to, which is worth more than one try. */
  #hasSeat;
  #spares;
  #server;
  #owner;

  /**
   * @param {string} server An absolute address.
   * @param {Ticket} ticket
   * @param {Owner} owner
   */
  constructor(server, { id, cameBy = id, secret, spares = [], address, isStream = false, isArena, isMatch }, owner) {
    this.ticket = { id, cameBy, secret: secret ?? randomNumbers(4).join('.'), address, isStream, isArena, isMatch };
    this.#spares = spares;
    this.#hasSeat = Boolean(secret);
    this.#server = new URL(server);
    this.#owner = owner;
  }

  /** @type {(state: Connection['state'], why?: Connection['why']) => void} */
  #become(state, why) {
    Object.assign(this, { state, why });
    this.#owner.changed();
  }

  /** Connects, also after it has given up. */
  connect() {
    this.#deadline = performance.now() + PATIENCE_MS;
    this.#lateTries = 0;
    this.#become(this.me ? 'reconnecting' : 'connecting');
    this.#try();
  }

  #try() {
    this.#hangUp();
    const { id: room, secret, isStream, isArena = false } = this.ticket;
    // The room's process may have gone, and only the server's own address can say so.
    const address = this.#attempt % 4 === 3 && this.#failed ? undefined : this.ticket.address;
    const { protocol, host, pathname } = this.#server;
    const url = `${protocol.replace('http', 'ws')}//${(address ?? host + pathname).replace(/\/$/, '')}/rooms`;
    const tries = { tab: this.#tab, attempt: ++this.#attempt };
    /** @type {Hello} */
    const hello = {
      version: round.version,
      room,
      name: this.#owner.name(),
      secret,
      spares: this.#spares,
      isStream,
      isArena,
      ...tries,
    };
    let socket;
    try {
      socket = new WebSocket(url);
    } catch {
      // A secure page may not open a socket that isn't, and some browsers say so by throwing.
      return this.#end('unreachable');
    }
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.#put(JSON.stringify(hello));
      this.#put(this.#owner.resume());
    };
    socket.onmessage = ({ data }) => this.#take(data);
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#quiet = { in: 0, out: 0 };
    this.#timer = setInterval(() => this.#beat(), BEAT_MS);
  }

  /** The socket is closed with no goodbye, so the seat is kept. */
  #hangUp() {
    clearInterval(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #beat() {
    const [silent, unsent] = [this.#quiet.in++, this.#quiet.out++];
    if (silent >= (this.state === 'open' ? SILENT_BEATS : TRY_BEATS)) this.#drop();
    // In a long download the server's own pings wait their turn, so it has to hear from here.
    else if (silent || unsent > 1) this.send('ping');
  }

  /** @param {string | ArrayBuffer} data */
  #take(data) {
    this.#quiet.in = 0;
    this.#failed = false;
    if (typeof data !== 'string') return this.#owner.follow(new Uint8Array(data));
    /** @type {ServerMessage} */
    let message;
    try {
      message = JSON.parse(data);
    } catch {
      return this.#end('version');
    }
    if (message.type === 'address') this.ticket.address = message.content;
    else if (message.type === 'closed') this.#refused(message.content);
    else if (message.type === 'welcome') {
      ({ room: this.ticket.id, member: this.me, secret: this.ticket.secret } = message.content);
      this.#hasSeat = true;
      this.#become('open');
    } else if (message.type !== 'pong') this.#owner.hear(message);
  }

  /** @param {Refusal} why */
  #refused(why) {
    if (why === 'elsewhere') this.#try();
    else if (why === 'unavailable') this.#retry(REST_MS);
    else this.#end(why);
  }

  #drop() {
    if (this.state === 'open') return this.connect();
    this.#failed = true;
    if (this.#hasSeat) this.#retry(REST_MS);
    else this.#end('unreachable');
  }

  /** @param {number} rest */
  #retry(rest) {
    this.#hangUp();
    if (performance.now() > this.#deadline) this.#end(this.me ? 'lost' : 'unreachable');
    else this.#timer = setTimeout(() => this.#try(), rest);
  }

  /** @param {NonNullable<Connection['why']>} why */
  #end(why) {
    this.#hangUp();
    // Nobody is at a stream to press Try again.
    const isPatient = this.ticket.isStream && ['lost', 'unreachable', 'serverFull'].includes(why);
    if (isPatient || (why === 'lost' && this.#lateTries++ < LATE_TRIES))
      this.#timer = setTimeout(() => this.#try(), LONG_REST_MS);
    if (this.why !== why) this.#become('closed', why);
  }

  /** @param {string | Uint8Array} data */
  #put(data) {
    this.#quiet.out = 0;
    this.#socket?.send(/** @type {string | Uint8Array<ArrayBuffer>} */ (data));
  }

  /**
   * The message is dropped while the connection is down.
   * @template {ClientMessage['type']} Type
   * @param {Type} type
   * @param {ContentOf<Type>} content
   */
  send(type, ...content) {
    if (this.state === 'open') this.#put(JSON.stringify({ type, content: content[0] }));
  }

  /** @param {Uint8Array} report */
  report(report) {
    if (this.state === 'open') this.#put(report);
  }

  /** Gives up the seat. */
  leave() {
    this.send('leave');
    this.#end('left');
  }
}
