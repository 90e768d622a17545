// A table's connections, on Colyseus: who may come in, and what becomes of a line that drops.

import { createHash, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CloseCode, ErrorCode, Room, ServerError } from '@colyseus/core';
import { describeFault } from '../www/lib/faults/index.js';
import { CLOSED, VERSION } from '../www/lib/round/index.js';
import { Table } from './table.js';

/** @import { AuthContext, Client } from '@colyseus/core' */
/** @import { Limits } from './limits.js' */

const TICK_MS = 50;

/** @param {string} code The page has words for it. */
const refusal = (code) => new ServerError(ErrorCode.APPLICATION_ERROR, code);

/** @param {string} secret */
const idOf = (secret) => createHash('sha256').update(secret).digest('hex').slice(0, 16);

/**
 * @param {Limits} limits
 * @param {(context: AuthContext) => string} addressOf
 */
export function roomClass(limits, addressOf) {
  /** @type {Map<Room, string>} This process's rooms, and where each was made from. */
  const makers = new Map();

  return class FourfallRoom extends Room {
    static isDraining = false;
    /** A room outlasts its connections for a while, since its link may be on its way to someone. */
    autoDispose = false;
    maxMessagesPerSecond = limits.messagesPerSecond;
    #table = new Table(limits, {
      tell: (type, message) => this.broadcast(type, message),
      expel: (id) => this.#close(this.#lineOf(id), CLOSED.removed),
    });

    /** @returns {Promise<void>} Settles once every room has finished its round and closed. */
    static async drain() {
      FourfallRoom.isDraining = true;
      for (const room of makers.keys()) room.#table.drain();
      while (makers.size) await sleep(TICK_MS);
    }

    /** @type {(token: string, options: Record<string, unknown>, context: AuthContext) => Promise<boolean>} */
    static async onAuth(_, options, context) {
      if (options?.version !== VERSION) throw refusal('version');
      // These options go on to `onCreate`, which isn't told whose they are.
      options.address = addressOf(context);
      return true;
    }

    /** @param {{ address: string }} options */
    onCreate({ address }) {
      if (FourfallRoom.isDraining) throw refusal('shutdown');
      const own = [...makers.keys()].filter((room) => makers.get(room) === address);
      const isAtLimit = own.length >= limits.roomsPerAddress || makers.size >= limits.rooms;
      const unused = isAtLimit && own.find((room) => room.#table.emptyAt < Infinity);
      if (unused) {
        makers.delete(unused);
        unused.disconnect();
      } else if (isAtLimit) throw refusal(makers.size >= limits.rooms ? 'serverFull' : 'tooManyRooms');
      makers.set(this, address);
      // The id is the invitation. Hex has no sign that a chat would take for markup.
      this.roomId = randomBytes(12).toString('hex');
      this.setPrivate(true);
      this.onMessage('ping', (client) => client.send('pong'));
      this.onMessage('*', (client, type, message) => {
        try {
          this.#table.hear(client.userData.id, `${type}`, message);
        } catch (error) {
          client.send('refused', describeFault(error));
        }
      });
      // Colyseus's own timer for state, of which there is none, also drives this clock.
      this.patchRate = TICK_MS;
      this.clock.setInterval(() => this.#tick(), TICK_MS / 2);
    }

    #tick() {
      const table = this.#table;
      try {
        table.tick();
      } catch (error) {
        this.broadcast('refused', describeFault(error));
      }
      if (performance.now() - table.emptyAt > limits.awaySeconds * 1000) return void this.disconnect();
      if (table.isPlaying) return;
      if (table.isClosing) this.disconnect(CLOSED.shutdown);
      else if (performance.now() - table.activeAt > limits.idleSeconds * 1000) this.disconnect(CLOSED.idle);
    }

    /**
     * Bytes that can't be decoded would otherwise throw in the socket's own handler, and stop every room.
     * @param {Client} client
     * @param {Buffer} bytes
     */
    _onMessage(client, bytes) {
      try {
        super._onMessage(client, bytes);
      } catch {
        this.kickClient(client.sessionId, CLOSED.broken);
      }
    }

    /** @param {string} id A member's. */
    #lineOf(id) {
      return this.clients.find(({ userData }) => userData?.id === id);
    }

    /** @type {(client: Client | undefined, code: number) => void} Its member is left as they are. */
    #close(client, code) {
      if (!client) return;
      client.userData = {};
      this.kickClient(client.sessionId, code);
    }

    /**
     * A member is known by a secret of their own. Colyseus's reconnection spends its token on each try, so that a
     * second drop in the middle of one would lose the seat.
     * @param {Client} client
     * @param {{ name?: unknown, secret?: unknown, spares?: unknown, stamp?: unknown }} options
     *   The spares are those of the browser's other tabs. The stamp tells a late try from a newer one.
     */
    onJoin(client, { name, secret, spares, stamp }) {
      if (typeof secret !== 'string' || typeof stamp !== 'number') throw refusal('version');
      const { lobby } = this.#table;
      // A tab that has been closed leaves its seat to the next. One that is open is another player.
      const isLeft = (/** @type {unknown} */ spare) => typeof spare === 'string' && lobby.find(idOf(spare))?.away;
      const own = (!lobby.find(idOf(secret)) && [spares].flat().find(isLeft)) || secret;
      const id = idOf(own);
      const earlier = this.#lineOf(id);
      if (earlier?.userData.stamp > stamp) throw refusal('moved');
      try {
        this.#table.arrive(id, name);
      } catch (error) {
        throw refusal(describeFault(error).code);
      }
      this.#close(earlier, CLOSED.moved);
      client.userData = { id, stamp };
      const { news, round } = this.#table;
      client.send('you', { id, secret: own });
      client.send('lobby', news);
      if (round) client.send('round', round.news);
    }

    /**
     * @param {Client} client
     * @param {number} code
     */
    onLeave({ userData }, code) {
      if (!userData?.id) return;
      if (code === CloseCode.CONSENTED || code === CLOSED.broken) this.#table.depart(userData.id);
      else this.#table.setAway(userData.id, true);
    }

    onDispose() {
      makers.delete(this);
      this.#table.round?.close();
      this.#table.round = undefined;
    }
  };
}
