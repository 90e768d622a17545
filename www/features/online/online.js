// Enters rooms, and takes a seat in their rounds.

import { fault } from '../../app/fault.js';
import { roomScreen } from './screen.js';
import { takeSeat } from './seat.js';
import { Stay, stayOf } from './stay.js';
import { keepTicket, ownRoom, ticketFor } from './tickets.js';

/** @import { AddOn, Given, Request, Ride } from '../../app/types.js' */

export { default as css } from './online.css';
export { default as strings } from './strings.js';
export const needs = /** @type {const} */ ([
  't',
  'go',
  'library',
  'tables',
  'server',
  'surface',
  'warn',
  'linkBase',
  'notify',
  'append',
  'skin',
  'beside',
  'slots',
  'gameOn',
]);

/**
 * @param {Given<typeof needs>} given
 * @param {{ room?: string, fresh?: boolean }} [wanted] With neither, the room that the player is in, or else a new one.
 * @returns {Request}
 */
function enter(given, { room, fresh } = {}) {
  const present = stayOf(given);
  const isHere = present && !fresh && (!room || present.visit.line.ticket.id === room);
  const stay = isHere ? present : new Stay(given, ticketFor(room));
  const { visit } = stay;
  stay.parts = given;
  if (visit.round && visit.isAwaited) return { start: stay.choiceOf(visit.round) };
  // The link of the room that a game is on in changes nothing.
  if (room && visit.isPlaying && visit.line.state !== 'closed' && given.gameOn()) return undefined;
  return { screen: (signal) => roomScreen(given, stay, signal) };
}

export const actions = {
  online: enter,
  /** @type {(given: Given<typeof needs>) => Request} After a reload. */
  rejoin(given) {
    const room = ownRoom();
    if (room) return enter(given, { room });
    keepTicket();
    throw fault('noRoom', 'the room has closed');
  },
};

/** @type {(given: Given<typeof needs>, ride: Ride) => AddOn} */
export function addOn(given, ride) {
  const stay = stayOf(given);
  if (stay?.visit.round) return takeSeat(given, stay, ride);
  ride.fail(fault('noRoom', 'the room has closed'));
  return {};
}
