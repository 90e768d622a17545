//! A round between 2 to 32 games, each on a clock of its own.
//!
//! The referee is a pure function of the reports that it is given, in their order. A room's server decides that
//! order, and every page in the room runs a referee on the same reports, so no attack is ever sent as such.

mod bundle;
mod seat;
pub(crate) mod standings;
pub(crate) mod steps;

pub(crate) use bundle::FORMATS;
use serde::{Deserialize, Serialize};

use seat::{Delivery, Exchange, Seat, settle};
use steps::Step;

use super::journal::{MAX_MILLIS, Writer};
use super::name::clean_name;
use crate::engine::error::{Error, within};
use crate::engine::game::{Game, Status};
use crate::engine::mode::LADDER;
use crate::engine::named;
use crate::engine::options::Options;
use crate::engine::ranking::Rank;

pub(crate) const MAX_SEATS: usize = 32;
const MAX_TEAM: u32 = 8;
/// In per cent.
const MAX_HANDICAP: u32 = 90;
/// The most rows that one input of garbage holds.
const MAX_DELIVERY: u32 = 40;

named! {
    /// Why a seat lost a round other than by play.
    #[cfg_attr(feature = "js", derive(tsify::Tsify))]
    pub(crate) enum Forfeit {
        GaveUp = "gaveUp",
        Left = "left",
        /// Its clock fell behind or stopped.
        Behind = "behind",
        Ahead = "ahead",
        /// It didn't take the garbage that it was sent.
        Garbage = "garbage",
        /// Its journal or checksum is not of the game that the referee plays.
        OutOfStep = "outOfStep",
        /// The round was as long as one may be.
        TimeUp = "timeUp",
        /// Its journal outgrew what the server keeps.
        TooLarge = "tooLarge",
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub(crate) struct Entrant {
    /// As the player gave it, so it proves nothing. It may be empty, and a bot's is.
    pub(crate) name: String,
    /// @experimental From 1. It tells apart people with no name, and bots of one strength.
    pub(crate) number: u32,
    /// A bot's strength, as the option `opponent` gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) bot: Option<u32>,
    /// 0 for one who plays alone.
    pub(crate) team: u32,
    /// The per cent of its attack that is withheld, or by which its result in a race is made worse.
    pub(crate) handicap: u32,
}

pub(crate) struct Referee {
    /// The start of every seat's journal. A player's own handling is a record.
    header: Vec<u8>,
    seats: Vec<Seat>,
    steps: Vec<Step>,
    /// The seat whose replay this was read from.
    pub(crate) viewpoint: usize,
}

impl Referee {
    pub(crate) fn new(options: Options, entrants: Vec<Entrant>) -> Result<Self, Error> {
        Self::with_header(Writer::new(Game::new(options)?.options()).bytes, entrants)
    }

    fn with_header(header: Vec<u8>, entrants: Vec<Entrant>) -> Result<Self, Error> {
        within("players", entrants.len() as u32, 2, MAX_SEATS as u32)?;
        let mut seats = Vec::new();
        for entrant in entrants {
            within("team", entrant.team, 0, MAX_TEAM)?;
            entrant.bot.map_or(Ok(()), |bot| within("bot", bot, 1, LADDER.len() as u32))?;
            within("handicap", entrant.handicap, 0, MAX_HANDICAP)?;
            seats.push(Seat::new(Entrant { name: clean_name(&entrant.name), ..entrant }, &header)?);
        }
        let referee = Self { header, seats, steps: Vec::new(), viewpoint: 0 };
        let game = referee.game(0);
        if game.rules.rank.is_none()
            || game.rules.imported
            || game.options().opponent.is_some()
            || game.options().carry.is_some()
        {
            return Err(Error::invalid("mode must be one with a winner, and have no bot as its opponent"));
        }
        if referee.is_over() {
            return Err(Error::invalid("players must be on at least two sides, with room for a piece"));
        }
        Ok(referee)
    }

    pub(crate) fn seats(&self) -> usize {
        self.seats.len()
    }

    pub(crate) fn game(&self, seat: usize) -> &Game {
        &self.seats[seat].contest.player
    }

    /// A copy of a seat's game, with what has happened in it since the last copy.
    pub(crate) fn take_news(&mut self, seat: usize) -> Game {
        let game = self.game(seat).clone();
        self.seats[seat].contest.forget_events();
        game
    }

    pub(crate) fn entrant(&self, seat: usize) -> &Entrant {
        &self.seats[seat].entrant
    }

    pub(crate) fn journal(&self, seat: usize) -> &[u8] {
        self.seats[seat].journal.bytes()
    }

    pub(crate) fn clock(&self, seat: usize) -> u32 {
        self.seats[seat].clock
    }

    /// Whether the seat's reports still count.
    pub(crate) fn is_playing(&self, seat: usize) -> bool {
        self.seats[seat].exit.is_none() && !self.is_over()
    }

    /// The seats whose reports still count.
    pub(crate) fn playing(&self) -> impl Iterator<Item = usize> {
        let is_over = self.is_over();
        self.standing().filter(move |_| !is_over)
    }

    pub(crate) fn is_versus(&self) -> bool {
        self.game(0).rules.rank == Some(Rank::Wins)
    }

    pub(crate) fn are_allies(&self, one: usize, other: usize) -> bool {
        let team = |seat: usize| self.seats[seat].entrant.team;
        one == other || self.is_versus() && team(one) != 0 && team(one) == team(other)
    }

    /// A seat is its own ally.
    pub(crate) fn allies(&self, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.seats()).filter(move |&other| self.are_allies(seat, other))
    }

    fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.seats()).filter(|&seat| self.seats[seat].exit.is_none())
    }

    /// A race is over when nobody is left. Versus is when one side is, and has been heard from since the last
    /// top-out: until then, it may have topped out sooner.
    pub(crate) fn is_over(&self) -> bool {
        let Some(one) = self.standing().next() else { return true };
        let topped_out = self.seats.iter().filter(|seat| seat.forfeit.is_none()).filter_map(|seat| seat.exit);
        self.is_versus()
            && self.standing().all(|other| self.are_allies(one, other))
            && self.standing().map(|seat| self.clock(seat)).max() >= topped_out.max()
    }

    /// Takes a seat's report: the records that it has written since the last, the time that its clock has reached,
    /// and its game's [checksum](Game::checksum) then. One from a seat that isn't playing is passed over.
    ///
    /// # Errors
    /// No honest game makes that report. Nothing has changed, and the seat is the caller's to forfeit.
    pub(crate) fn play(
        &mut self,
        seat: usize,
        records: &[u8],
        clock: u32,
        checksum: Option<u32>,
    ) -> Result<(), Forfeit> {
        if !self.is_playing(seat) {
            return Ok(());
        }
        let (exchanges, attacks) = self.seats[seat].accept(records, clock, checksum)?;
        let has_ended = self.game(seat).status() != Status::Playing;
        if exchanges.is_empty() && !has_ended && !self.is_over() {
            return Ok(());
        }
        self.mark_others(seat);
        self.mark(seat);
        attacks.into_iter().for_each(|rows| self.send(seat, rows));
        self.seats[seat].exit = has_ended.then(|| self.game(seat).time());
        self.crown();
        Ok(())
    }

    pub(crate) fn forfeit(&mut self, seat: usize, why: Forfeit) {
        if self.is_playing(seat) {
            self.mark_others(seat);
            self.mark(seat);
            self.steps.push(Step::Forfeit(seat as u8, why));
            // Format 3 calls time on one seat after another, and the last to go wins.
            let called = MAX_MILLIS + (self.seats() - self.standing().count()) as u32;
            let exit = if why == Forfeit::TimeUp { called } else { self.clock(seat) };
            self.seats[seat].retire(why, exit);
            self.crown();
        }
    }

    /// Ends the round for all who are still playing. In versus, their sides are placed by the rows that they have sent.
    pub(crate) fn call_time(&mut self) {
        if self.is_over() {
            return;
        }
        (0..self.seats()).for_each(|seat| self.mark(seat));
        self.steps.push(Step::TimeCalled);
        for seat in self.standing().collect::<Vec<_>>() {
            let sent: u32 = self.allies(seat).map(|ally| self.seats[ally].rows_sent()).sum();
            self.seats[seat].retire(Forfeit::TimeUp, MAX_MILLIS + 1 + sent);
        }
        self.crown();
    }

    /// The garbage that a seat has yet to take, given the `records` and `clock` of its own that haven't been
    /// reported here. An attack among those has crossed that garbage on the way, and cancels it.
    pub(crate) fn owed(&self, seat: usize, records: &[u8], clock: u32) -> Vec<u32> {
        if self.seats[seat].owed.is_empty() || !self.is_playing(seat) {
            return Vec::new();
        }
        let mut ahead = self.seats[seat].clone();
        let exchanges: Vec<Exchange> = ahead.advance(records, clock).unwrap_or_default();
        _ = settle(&mut ahead.owed, &exchanges);
        ahead.owed.iter().map(|delivery| delivery.rows).collect()
    }

    /// A seat's attacks go to its opponents in turn. This gives them from the next one on.
    fn targets(&self, from: usize) -> impl Iterator<Item = usize> {
        let (count, last) = (self.seats(), self.seats[from].target.unwrap_or(from));
        let is_target = move |&to: &usize| self.seats[to].exit.is_none() && !self.are_allies(from, to);
        (1..=count).map(move |step| (last + step) % count).filter(is_target)
    }

    fn send(&mut self, from: usize, attack: u32) {
        let Some(to) = self.targets(from).next() else { return };
        self.seats[to].attacker = Some(from);
        let time = self.seats.iter().map(|seat| seat.clock).max().unwrap_or(0);
        let mut rows = self.seats[from].launch(attack, to);
        while rows > 0 {
            self.seats[to].owed.push(Delivery { rows: rows.min(MAX_DELIVERY), time });
            rows = rows.saturating_sub(MAX_DELIVERY);
        }
    }

    fn crown(&mut self) {
        if self.is_versus() && self.is_over() {
            for winner in self.winners() {
                self.seats[winner].contest.player.decide(Status::Won);
            }
        }
    }

    /// Notes how far a seat has come, if that is news.
    fn mark(&mut self, seat: usize) {
        let reach = self.seats[seat].reach();
        if std::mem::replace(&mut self.seats[seat].marked, reach) != reach {
            self.steps.push(Step::Reach(seat as u8, reach));
        }
    }

    fn mark_others(&mut self, seat: usize) {
        (0..self.seats()).filter(|&other| other != seat).for_each(|other| self.mark(other));
    }
}
