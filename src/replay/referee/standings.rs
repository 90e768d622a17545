//! Who is ahead in a round.

use serde::Serialize;

use super::{Entrant, Forfeit, Referee};
use crate::engine::game::Status;

impl Referee {
    /// More is better. In versus a side is as good as its last player to go.
    fn merit(&self, seat: usize) -> (bool, u64) {
        if self.is_versus() {
            let exits = self.allies(seat).map(|ally| self.seats[ally].exit.unwrap_or(u32::MAX));
            return (true, exits.max().unwrap_or(0).into());
        }
        let stayed = matches!(self.seats[seat].forfeit, None | Some(Forfeit::TimeUp));
        (stayed, self.game(seat).merit(self.seats[seat].entrant.handicap))
    }

    /// From 1, as things stand. Allies and equals share a place.
    pub(crate) fn place(&self, seat: usize) -> usize {
        let leads_its_side = |&other: &usize| !(0..other).any(|earlier| self.are_allies(earlier, other));
        let own = self.merit(seat);
        1 + (0..self.seats()).filter(|&other| self.merit(other) > own).filter(leads_its_side).count()
    }

    /// The seats in first place. There are none if all share it.
    pub(crate) fn winners(&self) -> Vec<usize> {
        let first: Vec<_> = (0..self.seats()).filter(|&seat| self.place(seat) == 1).collect();
        if first.len() < self.seats() { first } else { Vec::new() }
    }

    /// The time or score by which a seat is placed in a race, with its handicap. There is none before it has finished
    /// a race against the clock.
    pub(crate) fn counted(&self, seat: usize) -> Option<u64> {
        let hundredths = self.game(seat).result(self.seats[seat].entrant.handicap)?;
        (!self.is_versus()).then_some(hundredths / 100)
    }

    /// The other seats, with those who matter most to this one first. In versus they are its last attacker and its
    /// next targets. In a race they are the closest to it. A watcher has no seat, and gets the leaders first.
    pub(crate) fn nearest(&self, viewpoint: Option<usize>) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.seats()).collect();
        let is_out = |seat: usize| self.game(seat).status() == Status::Over;
        let lead = |seat: usize| (self.merit(seat), self.seats[seat].rows_sent());
        order.sort_by_cached_key(|&seat| (is_out(seat), std::cmp::Reverse(lead(seat))));
        let Some(own) = viewpoint else { return order };
        let closest: Vec<_> = if self.is_versus() {
            self.seats[own].attacker.into_iter().chain(self.targets(own)).collect()
        } else {
            let at = order.iter().position(|&seat| seat == own).unwrap_or(0);
            let beside = (1..order.len()).flat_map(|gap| [at.wrapping_sub(gap), at + gap]);
            beside.filter_map(|place| order.get(place).copied()).collect()
        };
        order.retain(|&seat| seat != own);
        let distance = |seat| closest.iter().position(|&other| other == seat).unwrap_or(usize::MAX);
        order.sort_by_cached_key(|&seat| (is_out(seat), distance(seat)));
        order
    }

    pub(crate) fn standings(&self) -> Round {
        let seats = self.seats.iter().enumerate().map(|(index, seat)| {
            let game = self.game(index);
            Seat {
                entrant: seat.entrant.clone(),
                place: self.place(index),
                status: game.status(),
                time: game.time(),
                score: game.score(),
                lines: game.lines(),
                pieces: game.pieces(),
                sent: seat.rows_sent(),
                counted: self.counted(index).filter(|_| seat.entrant.handicap > 0),
                forfeit: seat.forfeit,
            }
        });
        let over = self.is_over();
        let winners = if over { self.winners() } else { Vec::new() };
        let is_shared = winners.iter().any(|&winner| !self.are_allies(winners[0], winner));
        let tie = over && (winners.is_empty() || is_shared);
        Round { over, seat: self.viewpoint, winners, tie, seats: seats.collect() }
    }
}

/// How a round between several players stands.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
pub struct Round {
    /// False if it was recorded before it had been decided.
    over: bool,
    /// The seat whose replay it is.
    seat: usize,
    /// The seats in first place, once it is over. There are none if all share it.
    winners: Vec<usize>,
    /// More than one side has come first.
    tie: bool,
    seats: Vec<Seat>,
}

/// One player of a round.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
struct Seat {
    #[serde(flatten)]
    entrant: Entrant,
    /// From 1. Allies and equals share a place.
    place: usize,
    status: Status,
    time: u32,
    score: u64,
    lines: u32,
    pieces: u32,
    /// Rows of garbage.
    sent: u32,
    /// @experimental In a race, the time or score that its handicap left it with.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<u64>,
    /// Why it stopped, if not by play. Later releases may add reasons.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
}
