// A table's connections, on Colyseus: who may come in, and what becomes of a line that drops.

import { randomBytes } from 'node:crypto';
import { CloseCode, ErrorCode, Room, ServerError } from '@colyseus/core';
import { describeFault } from '../www/app/fault.js';
import { CLOSED, VERSION } from '../www/app/round/terms.js';
import { Table } from './table.js';

/** @import { AuthContext, Client } from '@colyseus/core' */
/** @import { Limits } from './limits.js' */

const TICK_MS = 50;

/** @param {string} code The page has words for it. */
const refusal = (code) => new ServerError(ErrorCode.APPLICATION_ERROR, code);

/**
 * @param {Limits} limits
 * @param {(context: AuthContext) => string} addressOf
 */
export function roomClass(limits, addressOf) {
  /** @type {Map<Room, string>} This process's rooms, and where each was made from. */
  const makers = new Map();

  return class FourfallRoom extends Room {
    maxMessagesPerSecond = limits.messagesPerSecond;
    /** @type {Map<string, { reject: (reason: unknown) => void }>} The places that are kept for dropped lines. */
    #kept = new Map();
    #table = new Table(limits, {
      tell: (type, message) => this.broadcast(type, message),
      expel: (id) => {
        this.#kept.get(id)?.reject(false);
        this.kickClient(id, CLOSED.removed);
      },
    });

    /** @type {(token: string, options: Record<string, unknown>, context: AuthContext) => Promise<boolean>} */
    static async onAuth(_, options, context) {
      if (options?.version !== VERSION) throw refusal('version');
      // These options go on to `onCreate`, which isn't told whose they are.
      options.address = addressOf(context);
      return true;
    }

    /** @param {{ address: string }} options */
    onCreate({ address }) {
      if (makers.size >= limits.rooms) throw refusal('serverFull');
      const own = [...makers.values()].filter((maker) => maker === address);
      if (own.length >= limits.roomsPerAddress) throw refusal('tooManyRooms');
      makers.set(this, address);
      // The id is the invitation. Hex has no sign that a chat would take for markup.
      this.roomId = randomBytes(12).toString('hex');
      this.setPrivate(true);
      this.onMessage('ping', (client) => client.send('pong'));
      this.onMessage('*', (client, type, message) => {
        try {
          this.#table.hear(client.sessionId, `${type}`, message);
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

    /**
     * @param {Client} client
     * @param {{ name?: unknown }} options
     */
    onJoin(client, { name }) {
      if (this.#table.lobby.members.filter(({ bot }) => !bot).length >= limits.people) throw refusal('roomFull');
      try {
        this.#table.arrive(client.sessionId, name);
      } catch (error) {
        throw refusal(describeFault(error).code);
      }
      this.#brief(client);
    }

    /** @param {Client} client */
    #brief(client) {
      const { news, round } = this.#table;
      client.send('lobby', news);
      if (round) client.send('round', round.news);
    }

    /**
     * @param {Client} client
     * @param {number} code
     */
    onDrop(client, code) {
      const isForGood = code === CloseCode.SERVER_SHUTDOWN || Object.values(CLOSED).includes(code);
      if (isForGood || !this.#table.lobby.find(client.sessionId)) return;
      this.#table.setAway(client.sessionId, true);
      const place = this.allowReconnection(client, limits.awaySeconds);
      place.catch(() => {});
      if ('reject' in place) this.#kept.set(client.sessionId, place);
    }

    /** @param {Client} client */
    onReconnect(client) {
      this.#kept.delete(client.sessionId);
      this.#table.setAway(client.sessionId, false);
      this.#brief(client);
    }

    /** @param {Client} client */
    onLeave(client) {
      this.#kept.delete(client.sessionId);
      this.#table.depart(client.sessionId);
    }

    onBeforeShutdown() {
      this.#table.drain();
    }

    onDispose() {
      makers.delete(this);
      this.#table.round?.close();
      this.#table.round = undefined;
    }
  };
}
