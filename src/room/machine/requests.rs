//! What each message from a page does. Every value in one is checked, and a refused one changes nothing.

use super::set::Set;
use super::{ConnectionId, Millis, Room};
use crate::engine::error::Error;
use crate::engine::mode::LADDER;
use crate::engine::rules::Overrides;
use crate::progress::sets::FIRST_TO;
use crate::replay::name::clean_name;
use crate::replay::referee::Forfeit;
use crate::room::messages::{ClientMessage, MemberChange, MemberId, Refusal, ServerMessage, TermsChange};
use crate::room::terms::{HANDICAPS, MODES, TEAMS, Terms};
use crate::room::wire::{ClientBytes, Report};

/// A refusal, with words for a programmer.
struct Refused(Refusal, String);

impl From<Refusal> for Refused {
    fn from(code: Refusal) -> Self {
        Self(code, format!("the room has refused that: {}", code.name()))
    }
}

impl From<Error> for Refused {
    fn from(error: Error) -> Self {
        Self(Refusal::Invalid, error.to_string())
    }
}

fn one_of<T: PartialEq>(name: &str, value: T, allowed: &[T]) -> Result<T, Error> {
    if allowed.contains(&value) {
        Ok(value)
    } else {
        Err(Error::invalid(format!("{name} is not one that rooms have")))
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Room {
    /// The index of a connection that may be heard. One that floods the room is sent away.
    fn speaker(&mut self, id: ConnectionId, now: Millis) -> Option<usize> {
        let index = self.connections.iter().position(|each| each.id == id && each.closing.is_none())?;
        if self.connections[index].count_message(now) > self.limits.messages_per_second {
            self.depart(self.connections[index].member, Refusal::Broken);
            return None;
        }
        Some(index)
    }

    /// Takes a message of text from a connection.
    pub fn hear_text(&mut self, id: ConnectionId, text: &str, now: Millis) {
        if let Some(index) = self.speaker(id, now) {
            let member = self.connections[index].member;
            let outcome = match serde_json::from_str(text) {
                Ok(message) => self.grant(member, message, now),
                Err(error) if error.is_data() => Err(Refused(Refusal::Invalid, error.to_string())),
                Err(_) => {
                    self.depart(member, Refusal::Broken);
                    Ok(())
                }
            };
            match outcome {
                Ok(()) => self.connections[index].hurry_lobby(),
                Err(Refused(code, message)) => {
                    self.connections[index].answer(ServerMessage::Refused { code, message })
                }
            }
        }
        self.advance(now);
    }

    /// Takes a message of bytes from a connection.
    pub fn hear_bytes(&mut self, id: ConnectionId, bytes: &[u8], now: Millis) {
        if let Some(index) = self.speaker(id, now) {
            match ClientBytes::read(bytes) {
                Some(ClientBytes::Report(round, report)) => self.take_report(index, round, report, now),
                Some(ClientBytes::Follow(round, position)) => {
                    self.connections[index].follow_from(round, position)
                }
                None => self.depart(self.connections[index].member, Refusal::Broken),
            }
        }
        self.advance(now);
    }

    /// Takes a ping or a pong of the transport's own. It counts towards a flood, and does nothing else.
    pub fn hear_ping(&mut self, id: ConnectionId, now: Millis) {
        self.speaker(id, now);
        self.advance(now);
    }

    fn take_report(&mut self, index: usize, id: u32, report: Report, now: Millis) {
        let connection = &mut self.connections[index];
        let round = match &mut self.arena {
            Some(arena) => connection.duel.and_then(|duel| arena.duels.get_mut(&duel)),
            None => self.round.as_mut(),
        };
        let Some(round) = round.filter(|round| round.start.id == id) else { return };
        let Some(seat) = round.seat_of(connection.member).filter(|&seat| round.referee.is_playing(seat))
        else {
            return;
        };
        let (revision, steps) = (round.revision, round.referee.step_count());
        round.hear(seat, report, &self.limits, now);
        if round.referee.step_count() == steps {
            connection.skip_echo(round, seat, revision);
        }
    }

    /// Whether this kind of room takes that message from anyone.
    fn has_use_for(&self, message: &ClientMessage) -> bool {
        let (is_match, is_arena) = (self.rated.is_some(), self.arena.is_some());
        match message {
            ClientMessage::Name(_)
            | ClientMessage::Member(MemberChange { team: None, handicap: None, .. }) => !is_match,
            ClientMessage::Member(_)
            | ClientMessage::Ready(_)
            | ClientMessage::Terms(_)
            | ClientMessage::Bot(_) => !is_match && !is_arena,
            _ => true,
        }
    }

    fn grant(&mut self, from: MemberId, message: ClientMessage, now: Millis) -> Result<(), Refused> {
        require(!message.is_order() || self.roster.host == Some(from), Refusal::NotHost)?;
        require(self.has_use_for(&message), Refusal::Invalid)?;
        match message {
            ClientMessage::Ping => {
                self.connections_of(from).for_each(|connection| connection.answer(ServerMessage::Pong));
                return Ok(());
            }
            // The page has gone already, so the reason is never read.
            ClientMessage::Leave => self.depart(from, Refusal::NoRoom),
            ClientMessage::Name(name) => {
                self.roster.update(from, |member| member.entrant.name = clean_name(&name))
            }
            ClientMessage::Ready(is_ready) => self.set_ready(from, is_ready, now)?,
            ClientMessage::Member(change) => self.change_member(from, change)?,
            ClientMessage::GiveUp => self.forfeit(from, Forfeit::GaveUp),
            ClientMessage::Terms(change) => self.change_terms(change)?,
            ClientMessage::Break(wants_break) => {
                self.arena.as_mut().ok_or(Refusal::Invalid)?.table.set_break(from, wants_break)
            }
            ClientMessage::Minutes(minutes) => {
                self.arena.as_mut().ok_or(Refusal::Invalid)?.choose_length(minutes)?
            }
            ClientMessage::Start if self.arena.is_some() => self.start_arena(now)?,
            ClientMessage::Start => self.start(now)?,
            ClientMessage::End => {
                if let Some(arena) = &mut self.arena {
                    arena.end(now);
                } else if let Some(round) = self.round.as_mut().filter(|round| round.has_only_bots()) {
                    round.call_time();
                }
            }
            ClientMessage::Bot(strength) => {
                require(self.roster.has_free_seat(&self.limits), Refusal::NoSeat)?;
                self.roster.add_bot(one_of("strength", strength, &LADDER)?);
            }
            ClientMessage::Lock(is_locked) => self.is_locked = is_locked,
            ClientMessage::Remove(id) => {
                // Whoever stands in for the owner can't take the room from them.
                require(![self.roster.host, self.roster.owner].contains(&Some(id)), Refusal::NotHost)?;
                self.roster.bar(id);
                self.depart(id, Refusal::Removed);
            }
            ClientMessage::Pardon => self.roster.pardon(),
            ClientMessage::Code(true) => self.issue_code(now),
            ClientMessage::Code(false) => self.withdraw_code(),
        }
        self.lobby_revision += 1;
        self.active_at = now;
        Ok(())
    }

    /// A round starts once every person in it is ready.
    fn set_ready(&mut self, id: MemberId, is_ready: bool, now: Millis) -> Result<(), Refusal> {
        let is_ready = is_ready && self.roster.get(id).is_some_and(|member| member.seated);
        let is_agreed = self.roster.players().all(|other| other.ready || other.id == id || !other.is_guest());
        if is_ready && is_agreed && self.next_round.is_none() {
            self.start(now).or_else(|why| require(why == Refusal::OneSide, why))?;
        }
        self.roster.update(id, |member| member.ready = is_ready);
        Ok(())
    }

    fn change_member(&mut self, from: MemberId, change: MemberChange) -> Result<(), Refused> {
        let (id, is_host) = (change.id.unwrap_or(from), self.roster.host == Some(from));
        require(is_host || (id == from && change.handicap.is_none()), Refusal::NotHost)?;
        // A change of sides starts the set again, and nobody may do that to escape its score.
        require(is_host || change.team.is_none() || !self.is_mid_set(), Refusal::MidSet)?;
        let has_free_seat = self.roster.has_free_seat(&self.limits);
        let Some(member) = self.roster.get_mut(id) else { return Ok(()) };
        let team = one_of("team", change.team.unwrap_or(member.entrant.team), &TEAMS)?;
        let handicap = one_of("handicap", change.handicap.unwrap_or(member.entrant.handicap), &HANDICAPS)?;
        if let Some(seated) = change.seated.filter(|&seated| seated != member.seated) {
            require(member.is_guest(), Refusal::NoSeat)?;
            require(!seated || has_free_seat, Refusal::NoSeat)?;
            require(is_host || !member.benched, Refusal::Benched)?;
            (member.seated, member.benched, member.ready) = (seated, !seated && id != from, false);
        }
        (member.entrant.team, member.entrant.handicap) = (team, handicap);
        Ok(())
    }

    fn change_terms(&mut self, change: TermsChange) -> Result<(), Refused> {
        require(!self.is_playing(), Refusal::RoundOn)?;
        let terms = Terms {
            mode: one_of("mode", change.mode.unwrap_or(self.terms.mode), &MODES)?,
            rules: Overrides { version: None, ..change.rules.unwrap_or(self.terms.rules) },
            rotation: change.rotation.unwrap_or(self.terms.rotation),
            first_to: one_of("firstTo", change.first_to.unwrap_or(self.terms.first_to), &FIRST_TO)?,
        };
        terms.options(0).resolve()?;
        (self.terms, self.set) = (terms, Set::default());
        self.roster.members.iter_mut().for_each(|member| (member.wins, member.ready) = (0, false));
        self.cancel_next_round();
        Ok(())
    }
}
