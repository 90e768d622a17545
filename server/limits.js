// What one process allows. `docs/hosting.md` says what happens at each limit.

import { maxSeats } from '../build/catalog.js';

export const LIMITS = {
  rooms: 500,
  roomsPerAddress: 10,
  seats: maxSeats,
  /** In one room, spectators included. */
  people: 32,
  /** Playing at once, in all rooms. */
  bots: 32,
  requestBytes: 1024,
  messageBytes: 4096,
  messagesPerSecond: 100,
  /** One player's, in one round. */
  journalBytes: 128 * 1024,
  roundSeconds: 20 * 60,
  /** For the rest of a race, once someone has finished. */
  stragglerSeconds: 60,
  /** How far a player's clock may be behind the server's, and ahead of it. */
  behindSeconds: 8,
  aheadSeconds: 2,
  /** How long a dropped player's place is kept, and a dropped host stays the host. */
  awaySeconds: 5 * 60,
  hostAwaySeconds: 15,
  /** With no round and no choice made. */
  idleSeconds: 30 * 60,
  /** For rounds to end in, after a signal to stop. */
  drainSeconds: 5 * 60,
};

/** @typedef {typeof LIMITS} Limits */
