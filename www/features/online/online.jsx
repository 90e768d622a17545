// Enters rooms.

import { membershipOf, RoomMembership } from './membership.js';
import { RoomScreen } from './screen.jsx';
import { StreamScreen } from './stream.jsx';
import { ownTicket, ticketFor } from './tickets.js';

/** @import { Actions, Handlers, NextStep, Services } from '../../lib/contract/index.js' */

/** @type {(services: Services, wanted?: Actions['online']) => NextStep} */
function enter(services, { room, fresh, isStream = false } = {}) {
  const present = membershipOf(services);
  const isHere = present && !fresh && (!room || present.isAt(room, isStream));
  const membership = isHere ? present : new RoomMembership(services, ticketFor(services, room, isStream));
  const { client } = membership;
  membership.services = services;
  if (client.round && client.isAwaited) return { start: membership.choiceOf(client.round) };
  // The link of the room that a game is on in changes nothing.
  if (room && client.isPlaying && client.connection.state !== 'closed' && services.gameOn()) return undefined;
  const Screen = client.connection.ticket.isStream ? StreamScreen : RoomScreen;
  return { screen: <Screen membership={membership} /> };
}

/** @type {Handlers<'online' | 'roundEnded' | 'rejoin'>} */
export const actions = {
  online: enter,
  roundEnded: (services) => enter(services),
  rejoin(services) {
    const { id, isStream } = ownTicket(services) ?? {};
    return enter(services, { room: id, isStream });
  },
};
