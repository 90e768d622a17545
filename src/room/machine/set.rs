//! The score of a set in a room. It belongs to the sides that have played it.

use crate::progress::sets::{SetScore, SetStanding};
use crate::replay::referee::Referee;
use crate::room::messages::{MemberId, SetSide};

#[derive(Default)]
pub(super) struct Set {
    /// The members of each side, in the order of the score.
    sides: Vec<Vec<MemberId>>,
    score: SetScore,
}

/// The seats of each side of a round.
fn sides_of(referee: &Referee) -> impl Iterator<Item = Vec<usize>> {
    let side = |seat| Some(referee.allies(seat).collect::<Vec<_>>()).filter(|allies| allies[0] == seat);
    (0..referee.seats()).filter_map(side)
}

impl Set {
    pub(super) fn standing(&self) -> SetStanding {
        self.score.after(&[])
    }

    fn side_of(&self, member: MemberId) -> Option<usize> {
        self.sides.iter().position(|side| side.contains(&member))
    }

    /// A round begins. The set goes on if it is open, and every player is on the side that they had in it.
    pub(super) fn begin(&mut self, first_to: u32, referee: &Referee, members: &[MemberId]) {
        let had: Option<Vec<_>> = members.iter().map(|&member| self.side_of(member)).collect();
        let are_sides_kept = had.is_some_and(|had| {
            let same_side =
                |seat: usize| (0..had.len()).filter(|&other| had[other] == had[seat]).collect::<Vec<_>>();
            sides_of(referee).all(|side| side == same_side(side[0]))
        });
        if !(are_sides_kept && self.standing().is_open) {
            self.sides =
                sides_of(referee).map(|side| side.iter().map(|&seat| members[seat]).collect()).collect();
            self.score = SetScore { first_to, score: vec![0; self.sides.len()] };
        }
    }

    pub(super) fn count(&mut self, winners: &[MemberId]) {
        let sides: Vec<_> = winners.iter().filter_map(|&winner| self.side_of(winner)).collect();
        self.score.score = self.score.after(&sides).score;
    }

    /// The score of the sides in a round of this set.
    pub(super) fn sides(&self, referee: &Referee, members: &[MemberId]) -> Vec<SetSide> {
        let score = &self.score.score;
        let describe = |seats: Vec<usize>| {
            let own = self.side_of(members[seats[0]])?;
            let rivals = score.iter().enumerate().filter(|&(side, _)| side != own).map(|(_, &wins)| wins);
            Some(SetSide { seats, wins: score[own], rival_wins: rivals.max().unwrap_or(0) })
        };
        sides_of(referee).filter_map(describe).collect()
    }
}
