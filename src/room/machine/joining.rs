//! How people come into a room, lose their connection, come back and leave.

use super::connection::Connection;
use super::{ConnectionId, Millis, Room};
use crate::replay::referee::Forfeit;
use crate::room::messages::{Hello, MemberId, Refusal, ServerMessage};

impl Room {
    /// Whether the hello is from a member who is coming back.
    pub fn knows(&self, hello: &Hello) -> bool {
        self.roster.known(hello).is_some()
    }

    /// Lets a new connection in.
    ///
    /// # Errors
    /// There is no place for it. Nothing has changed.
    pub fn connect(&mut self, hello: &Hello, now: Millis) -> Result<ConnectionId, Refusal> {
        if let Some(why) = self.closed {
            return Err(if why == Refusal::Shutdown { why } else { Refusal::NoRoom });
        }
        let (member, secret) = match self.roster.known(hello) {
            Some((member, secret)) => (member, secret.to_owned()),
            None => (self.admit(hello, now)?, hello.secret.clone()),
        };
        if self.connections_of(member).any(|earlier| earlier.is_newer_than(hello)) {
            return Err(Refusal::Moved);
        }
        self.connections_of(member).for_each(|earlier| earlier.closing = Some(Refusal::Moved));
        self.last_connection += 1;
        let mut connection = Connection::new(ConnectionId(self.last_connection), member, hello);
        connection.answer(ServerMessage::Welcome { room: self.id.clone(), member, secret });
        self.connections.push(connection);
        self.roster.set_away(member, None);
        self.lobby_revision += 1;
        self.advance(now);
        Ok(ConnectionId(self.last_connection))
    }

    fn admit(&mut self, hello: &Hello, now: Millis) -> Result<MemberId, Refusal> {
        let obstacles = [
            (self.is_draining, Refusal::Shutdown),
            (self.roster.was_removed(hello), Refusal::Removed),
            (self.is_locked, Refusal::RoomLocked),
            (self.roster.people() >= self.limits.people as usize, Refusal::RoomFull),
        ];
        if let Some(&(_, why)) = obstacles.iter().find(|(applies, _)| *applies) {
            return Err(why);
        }
        self.active_at = now;
        // An arena's maker is at the projector.
        let makes_arena = hello.is_arena && self.last_connection == 0;
        if makes_arena {
            self.open_arena(now);
        }
        let watches = hello.is_stream || makes_arena || self.is_mid_set();
        let member = self.roster.add_person(hello, !watches && self.roster.has_free_seat(&self.limits));
        if let Some(arena) = self.arena.as_mut().filter(|_| !hello.is_stream) {
            arena.table.restore(member, hello);
            // A duel mustn't begin while a latecomer is typing their name.
            if arena.is_running() && hello.name.is_empty() {
                arena.table.hold_back(member);
            }
        }
        Ok(member)
    }

    /// A connection has ended. Its member's place is kept for a while.
    pub fn disconnect(&mut self, id: ConnectionId, now: Millis) {
        let Some(index) = self.connections.iter().position(|connection| connection.id == id) else { return };
        let Connection { member, closing, .. } = self.connections.swap_remove(index);
        if closing.is_none() {
            self.roster.set_away(member, Some(now));
            self.lobby_revision += 1;
        }
        self.advance(now);
    }

    pub(super) fn connections_of(&mut self, member: MemberId) -> impl Iterator<Item = &mut Connection> {
        self.connections.iter_mut().filter(move |each| each.member == member && each.closing.is_none())
    }

    /// A member goes for good.
    pub(super) fn depart(&mut self, member: MemberId, why: Refusal) {
        self.connections_of(member).for_each(|connection| connection.closing = Some(why));
        match &mut self.arena {
            Some(arena) if why == Refusal::Removed => arena.table.remove(member),
            Some(arena) => arena.table.note_leaving(member, self.roster.secret_of(member)),
            None => {}
        }
        if let Some(rated) = &mut self.rated {
            rated.note_leaving(member);
            self.roster.retire(member);
        } else {
            self.roster.forget(member);
        }
        self.lobby_revision += 1;
        self.forfeit(member, Forfeit::Left);
        if let Some(round) = self.round.as_mut().filter(|_| self.roster.guests().next().is_none()) {
            round.call_time();
        }
    }
}
