//! What each connection is to be sent, and when.

use super::arena::Arena;
use super::connection::Connection;
use super::rated::RatedMatch;
use super::round::Round;
use super::{ConnectionId, Millis, Outgoing, Room};
use crate::room::lobby::Lobby;
use crate::room::messages::ServerMessage;

/// The round that a connection follows. This takes a room's fields, so that the connection can be changed meanwhile.
fn followed<'a>(round: &'a Option<Round>, arena: &'a Option<Arena>, by: &Connection) -> Option<&'a Round> {
    arena.as_ref().map_or(round.as_ref(), |arena| arena.duels.get(&by.duel?))
}

impl Room {
    pub(super) fn send_due(&self, connection: &Connection) -> Option<Millis> {
        connection.due(self.lobby_revision, followed(&self.round, &self.arena, connection))
    }

    /// When a connection next has something to be sent, if it lacks anything.
    pub fn send_due_of(&self, id: ConnectionId) -> Option<Millis> {
        self.send_due(self.connections.iter().find(|connection| connection.id == id)?)
    }

    /// The connections for which [`poll`](Self::poll) has something.
    pub fn ready(&self, now: Millis) -> impl Iterator<Item = ConnectionId> {
        let is_ready =
            move |connection: &&Connection| self.send_due(connection).is_some_and(|due| due <= now);
        self.connections.iter().filter(is_ready).map(|connection| connection.id)
    }

    /// The next thing to send on a connection. Call it when the connection can take more.
    pub fn poll(&mut self, id: ConnectionId, now: Millis) -> Option<Outgoing> {
        let connection = self.connections.iter_mut().find(|connection| connection.id == id)?;
        let closing = connection.closing.map(|why| Outgoing::Text(ServerMessage::Closed(why)));
        if let Some(answer) = connection.take_answer() {
            return Some(Outgoing::Text(answer));
        }
        // When the whole room closes, everyone is still sent how the round ended.
        if closing.is_some() && connection.closing != self.closed {
            return closing;
        }
        let round = followed(&self.round, &self.arena, connection);
        if connection.takes_lobby(self.lobby_revision, self.roster.members.len(), round, now) {
            return Some(Outgoing::Text(ServerMessage::Lobby(self.lobby(now).into())));
        }
        round.and_then(|round| connection.take_round(round, now)).or(closing)
    }

    pub(crate) fn lobby(&self, now: Millis) -> Lobby {
        Lobby {
            members: self.roster.members.clone(),
            host: self.roster.host,
            terms: self.terms,
            seats: self.limits.seats,
            locked: self.is_locked,
            removed: self.roster.removed(),
            starting: self.next_round.is_some(),
            awaited: self.awaited().collect(),
            closing: self.is_draining,
            code: self.code.as_ref().map(|(code, _)| code.clone()),
            rated: self.rated.as_ref().map(RatedMatch::view),
            arena: self.arena.as_ref().map(|arena| arena.view(now)),
        }
    }
}
