//! Who is ahead in a round.

use serde::Serialize;

use super::{Forfeit, Referee};
use crate::engine::game::Status;

impl Referee {
    /// More is better. In versus a side is as good as its last player to go.
    fn merit(&self, seat: usize) -> (bool, u64) {
        if self.is_versus() {
            let allies = (0..self.seats()).filter(|&other| self.are_allies(seat, other));
            return (
                true,
                allies.map(|ally| u64::from(self.seats[ally].exit.unwrap_or(u32::MAX))).max().unwrap_or(0),
            );
        }
        let stayed = matches!(self.seats[seat].forfeit, None | Some(Forfeit::TimeUp));
        (stayed, self.game(seat).merit(self.seats[seat].entrant.handicap))
    }

    /// From 1, as things stand. Allies and equals share a place.
    pub(crate) fn place(&self, seat: usize) -> usize {
        let leads_its_side = |&other: &usize| !(0..other).any(|earlier| self.are_allies(earlier, other));
        1 + (0..self.seats())
            .filter(leads_its_side)
            .filter(|&other| self.merit(other) > self.merit(seat))
            .count()
    }

    /// The seats in first place. There are none if all share it.
    pub(crate) fn winners(&self) -> Vec<usize> {
        let first: Vec<_> = (0..self.seats()).filter(|&seat| self.place(seat) == 1).collect();
        if first.len() < self.seats() { first } else { Vec::new() }
    }

    pub(crate) fn standings(&self) -> Round {
        let seats = self.seats.iter().enumerate().map(|(index, seat)| {
            let game = self.game(index);
            Seat {
                name: seat.entrant.name.clone(),
                team: seat.entrant.team,
                handicap: seat.entrant.handicap,
                place: self.place(index),
                status: game.status(),
                time: game.time(),
                score: game.score(),
                lines: game.lines(),
                pieces: game.pieces(),
                sent: seat.rows_sent(),
                forfeit: seat.forfeit,
            }
        });
        Round { over: self.is_over(), seat: self.viewpoint, seats: seats.collect() }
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
    seats: Vec<Seat>,
}

/// One player of a round.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
struct Seat {
    /// As the player gave it, so it proves nothing. A bot's is 🤖 and its number as an `opponent`.
    name: String,
    /// 0 for none.
    team: u32,
    /// In per cent.
    handicap: u32,
    /// From 1. Allies and equals share a place.
    place: usize,
    status: Status,
    time: u32,
    score: u64,
    lines: u32,
    pieces: u32,
    /// Rows of garbage.
    sent: u32,
    /// Why it stopped, if not by play. Later releases may add reasons.
    #[serde(skip_serializing_if = "Option::is_none")]
    forfeit: Option<Forfeit>,
}
