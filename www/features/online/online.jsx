// Enters rooms.

import { ArenaScreen } from './arena.jsx';
import { JoiningScreen } from './joining.jsx';
import { MatchScreen } from './match.jsx';
import { membershipOf, RoomMembership } from './membership.js';
import { RoomScreen } from './screen.jsx';
import { StreamScreen } from './stream.jsx';
import { ownTicket, ticketFor } from './tickets.js';
import { useNotices, useRoom } from './use-room.js';

/** @import { Actions, Handlers, NextStep, Services } from '../../lib/contract/index.js' */

/** @param {{ membership: RoomMembership }} props A link doesn't say what kind of room it leads to, and the lobby does. */
function OnlineScreen({ membership }) {
  const { connection, lobby } = membership.client;
  useRoom(membership);
  useNotices(membership);
  if (lobby?.rated || connection.ticket.isMatch) return <MatchScreen membership={membership} />;
  if (lobby?.arena || connection.ticket.isArena) return <ArenaScreen membership={membership} />;
  return connection.ticket.isStream ? <StreamScreen membership={membership} /> : <RoomScreen membership={membership} />;
}

/** @type {(services: Services, wanted?: Actions['online']) => NextStep} */
function enter(services, { room, secret, fresh, isStream = false } = {}) {
  const present = membershipOf(services);
  const isHere = present && !fresh && (!room || present.isAt(room, isStream));
  const ticket = secret ? { id: room, secret, isMatch: true } : ticketFor(services, room, isStream);
  const membership = isHere ? present : new RoomMembership(services, ticket);
  const { client } = membership;
  membership.services = services;
  if (client.round && client.isAwaited) return { start: membership.choiceOf(client.round) };
  // The link of the room that a game is on in changes nothing.
  if (room && client.isPlaying && client.connection.state !== 'closed' && services.gameOn()) return undefined;
  return { screen: <OnlineScreen membership={membership} /> };
}

/** @type {Handlers<'online' | 'join' | 'arena' | 'roundEnded' | 'rejoin'>} */
export const actions = {
  online: enter,
  join: () => ({ screen: <JoiningScreen /> }),
  arena: (services) => ({ screen: <OnlineScreen membership={new RoomMembership(services, { isArena: true })} /> }),
  roundEnded: (services) => enter(services),
  rejoin(services) {
    const { id, isStream } = ownTicket(services) ?? {};
    return enter(services, { room: id, isStream });
  },
};
