//! The room's state, and the ways in and out of it. `requests` has what each message does, and `schedule` has how one
//! round leads to the next.

mod arena;
mod arena_pairing;
mod arena_table;
mod bots;
mod connection;
mod limits;
mod rated;
mod requests;
mod roster;
mod round;
mod schedule;
mod set;

use arena::Arena;
pub use bots::{BotLoad, Idea, Thought};
use connection::Connection;
pub use connection::{ConnectionId, Outgoing};
pub use limits::Limits;
use limits::millis;
use rated::RatedMatch;
pub use rated::{Contender, MatchResult};
use roster::Roster;
use round::Round;
use schedule::NextRound;
use set::Set;

use super::messages::{Hello, Lobby, MemberId, Refusal, ServerMessage, ShortCode};
use super::terms::Terms;
use crate::replay::referee::Forfeit;

/// A time in ms, from any start. It never goes back.
pub type Millis = u64;

/// What a room needs of the process that it runs in.
pub trait Process: Send {
    /// A number that tells a round from any other.
    fn round_id(&mut self) -> u32;
    /// The seed of a round's pieces.
    fn seed(&mut self) -> u32;
    /// Asks for this load in place of the room's last, and returns whether there is room for it.
    fn reserve_bots(&mut self, load: BotLoad) -> bool;
    /// Makes a short code that leads to the room, in place of its last.
    fn issue_code(&mut self) -> String;
    fn withdraw_code(&mut self);
    /// Takes the result of the room's rated match, or none if that is void. It is called exactly once for a match.
    fn end_match(&mut self, result: Option<MatchResult>);
}

pub struct Room {
    id: String,
    limits: Limits,
    process: Box<dyn Process>,
    roster: Roster,
    terms: Terms,
    is_locked: bool,
    /// With the time at which it expires.
    code: Option<(ShortCode, Millis)>,
    set: Set,
    /// The one that is on, or else the last.
    round: Option<Round>,
    next_round: Option<NextRound>,
    rated: Option<RatedMatch>,
    /// An arena has its own rounds, many at once, and never a `round`.
    arena: Option<Arena>,
    connections: Vec<Connection>,
    last_connection: u64,
    /// This rises with each change to what [`lobby`](Self::lobby) gives.
    lobby_revision: u64,
    /// When a person last did something.
    active_at: Millis,
    /// Since when no guest has been connected.
    deserted_since: Option<Millis>,
    is_draining: bool,
    closed: Option<Refusal>,
}

/// The round that a connection follows. This takes a room's fields, so that the connection can be changed meanwhile.
fn followed<'a>(round: &'a Option<Round>, arena: &'a Option<Arena>, by: &Connection) -> Option<&'a Round> {
    arena.as_ref().map_or(round.as_ref(), |arena| arena.duels.get(&by.duel?))
}

impl Room {
    pub fn new(id: String, limits: Limits, process: Box<dyn Process>, now: Millis) -> Self {
        Self {
            id,
            limits,
            process,
            roster: Roster::default(),
            terms: Terms::default(),
            is_locked: false,
            code: None,
            set: Set::default(),
            round: None,
            next_round: None,
            rated: None,
            arena: None,
            connections: Vec::new(),
            last_connection: 0,
            lobby_revision: 0,
            active_at: now,
            deserted_since: Some(now),
            is_draining: false,
            closed: None,
        }
    }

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

    fn connections_of(&mut self, member: MemberId) -> impl Iterator<Item = &mut Connection> {
        self.connections.iter_mut().filter(move |each| each.member == member && each.closing.is_none())
    }

    /// A member goes for good.
    fn depart(&mut self, member: MemberId, why: Refusal) {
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

    fn rounds_on(&mut self) -> impl Iterator<Item = &mut Round> {
        let duels = self.arena.iter_mut().flat_map(Arena::duels_on_mut);
        self.round.iter_mut().filter(|round| !round.is_counted).chain(duels)
    }

    fn forfeit(&mut self, member: MemberId, why: Forfeit) {
        for round in self.rounds_on() {
            if let Some(seat) = round.seat_of(member) {
                round.forfeit(seat, why);
            }
        }
    }

    /// Does whatever has fallen due. The other ways in call this themselves.
    pub fn advance(&mut self, now: Millis) {
        if self.closed.is_some() {
            return;
        }
        let expired = |room: &Self| room.roster.expiries(&room.limits).find(|&(_, expiry)| expiry <= now);
        while let Some((member, _)) = expired(self) {
            self.depart(member, Refusal::NoRoom);
        }
        if self.code.as_ref().is_some_and(|&(_, expiry)| expiry <= now) {
            self.withdraw_code();
        }
        if self.rated.is_some() {
            self.advance_match(now);
        } else {
            self.lobby_revision += u64::from(self.roster.settle_host(&self.limits, now));
            self.advance_rounds(now);
            self.advance_arena(now);
        }
        let is_deserted = self.roster.guests().all(|guest| guest.away);
        self.deserted_since = is_deserted.then(|| self.deserted_since.unwrap_or(now));
        if let Some((_, why)) = self.closing_time().filter(|&(time, _)| time <= now) {
            self.close(why);
        }
    }

    fn closing_time(&self) -> Option<(Millis, Refusal)> {
        let deserted =
            self.deserted_since.map(|since| (since + millis(self.limits.away_seconds), Refusal::NoRoom));
        let unused = match (self.is_playing(), self.is_draining) {
            (true, _) => None,
            (false, true) => Some((0, Refusal::Shutdown)),
            (false, false) => Some((self.active_at + millis(self.limits.idle_seconds), Refusal::Idle)),
        };
        let after_match = self.rated.as_ref().filter(|rated| rated.is_over()).and_then(RatedMatch::due);
        deserted
            .into_iter()
            .chain(unused)
            .chain(after_match.map(|time| (time, Refusal::NoRoom)))
            .min_by_key(|&(time, _)| time)
    }

    /// The next time after `now` at which [`advance`](Self::advance) has something to do, or a connection has
    /// something to be sent.
    pub fn next_due(&self, now: Millis) -> Option<Millis> {
        let limits = &self.limits;
        let timers = [
            self.closing_time().map(|(time, _)| time),
            self.roster.host_expiry(limits),
            self.code.as_ref().map(|&(_, expiry)| expiry),
            self.round
                .as_ref()
                .filter(|_| self.is_playing())
                .map(|round| round.next_due(limits).max(now + 1)),
            self.next_round.as_ref().map(|next| next.due(now)),
            self.rated.as_ref().and_then(RatedMatch::due),
            self.arena.as_ref().and_then(|arena| arena.next_due(limits, now)),
        ];
        let sends = self.connections.iter().filter_map(|connection| self.send_due(connection));
        let expiries = self.roster.expiries(limits).map(|(_, expiry)| expiry);
        timers.into_iter().flatten().chain(sends).chain(expiries).filter(|&due| due > now).min()
    }

    fn send_due(&self, connection: &Connection) -> Option<Millis> {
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

    /// The referee of the round that is on, or else of the last, with that round's id.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn referee(&self) -> Option<(u32, &crate::replay::referee::Referee)> {
        self.round.as_ref().map(|round| (round.start.id, &round.referee))
    }

    fn issue_code(&mut self, now: Millis) {
        let (text, seconds) = (self.process.issue_code(), self.limits.code_seconds);
        self.code = Some((ShortCode { text, seconds }, now + millis(seconds)));
    }

    fn withdraw_code(&mut self) {
        self.code = None;
        self.process.withdraw_code();
        self.lobby_revision += 1;
    }

    /// Whether a bot waits for [`take_thought`](Self::take_thought).
    pub fn has_thought(&self) -> bool {
        self.round.as_ref().is_some_and(Round::has_thought)
    }

    /// A bot's thinking, for the caller to do away from its connections and bring to [`act_on`](Self::act_on).
    pub fn take_thought(&mut self) -> Option<Thought> {
        self.round.as_mut()?.take_thought()
    }

    pub fn act_on(&mut self, idea: &Idea, now: Millis) {
        if let Some(round) = &mut self.round {
            round.act_on(idea, &self.limits, now);
        }
        self.advance(now);
    }

    /// The round that is on has so many seconds to finish, and then the room closes. A rated match is void at once.
    pub fn drain(&mut self, seconds: u32, now: Millis) {
        self.is_draining = true;
        self.end_match(None, now);
        self.cancel_next_round();
        for round in self.rounds_on() {
            if seconds == 0 { round.call_time() } else { round.end_by(now + millis(seconds)) }
        }
        self.advance(now);
    }

    /// Since when nobody has been connected, if no round or match is on either. Such a room can make way for another.
    pub fn abandoned_since(&self) -> Option<Millis> {
        self.deserted_since
            .filter(|_| !self.is_playing() && self.rated.as_ref().is_none_or(RatedMatch::is_over))
    }

    /// Whether everybody has left it for good.
    pub fn is_empty(&self) -> bool {
        self.roster.people() == 0
    }

    pub fn close(&mut self, why: Refusal) {
        self.closed = Some(why);
        // The time only sets when the room is to close, which no longer matters.
        self.end_match(None, 0);
        self.withdraw_code();
        if let Some(round) = &mut self.round {
            round.dismiss_bots();
        }
        self.process.reserve_bots(BotLoad::default());
        self.connections.iter_mut().for_each(|connection| _ = connection.closing.get_or_insert(why));
    }

    /// Once it is closed, it only has last messages to be polled.
    pub fn is_closed(&self) -> bool {
        self.closed.is_some()
    }
}
