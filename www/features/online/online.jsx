// Enters rooms.

import { membershipOf, RoomMembership } from './membership.js';
import { RoomScreen } from './screen.jsx';
import { ownRoom, ticketFor } from './tickets.js';

/** @import { Actions, Handlers, NextStep, Services } from '../../lib/contract/index.js' */

/** @type {(services: Services, wanted?: Actions['online']) => NextStep} */
function enter(services, { room, fresh } = {}) {
  const present = membershipOf(services);
  const isHere = present && !fresh && (!room || present.client.connection.ticket.id === room);
  const membership = isHere ? present : new RoomMembership(services, ticketFor(room));
  const { client } = membership;
  membership.services = services;
  if (client.round && client.isAwaited) return { start: membership.choiceOf(client.round) };
  // The link of the room that a game is on in changes nothing.
  if (room && client.isPlaying && client.connection.state !== 'closed' && services.gameOn()) return undefined;
  return { screen: <RoomScreen membership={membership} /> };
}

/** @type {Handlers<'online' | 'roundEnded' | 'rejoin'>} */
export const actions = {
  online: enter,
  roundEnded: (services) => enter(services),
  rejoin: (services) => enter(services, { room: ownRoom() }),
};
