//! The room's state and its timers. `joining` lets people in and out, `requests` has what each message does,
//! `schedule` has how one round leads to the next, and `sending` has what each connection is told.

mod arena;
mod arena_pairing;
mod arena_table;
mod bots;
mod connection;
mod joining;
mod limits;
mod rated;
mod requests;
mod roster;
mod round;
mod schedule;
mod sending;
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

use super::lobby::ShortCode;
use super::messages::{MemberId, Refusal};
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
