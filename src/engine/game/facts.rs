//! An imported game follows its facts: nothing falls, rises or ends by our own rules.

use super::{Game, Phase, Status};
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::field::ROWS;
use crate::engine::moves::Arrival;
use crate::engine::piece::{Facing, Footprint, Piece, Pose, corner};
use crate::engine::scoring::Spin;
use crate::engine::source::{Fact, Locked};

impl Game {
    /// Refuses a fact that can't be true of the game as it stands.
    pub(crate) fn admit_fact(&self, fact: Fact) -> Result<(), Error> {
        let is_possible = match fact {
            _ if !self.rules.imported => false,
            _ if self.status() != Status::Playing => true,
            Fact::Lock(locked) => self.resting_place(locked).is_some(),
            Fact::Rise { hole, rows } => hole < self.rules.width && (1..=ROWS).contains(&rows.into()),
            Fact::Waiting(_) | Fact::Score(_) | Fact::End { .. } => true,
        };
        is_possible.then_some(()).ok_or_else(|| Error::invalid("the game can't have gone that way"))
    }

    /// Returns whether it changed anything.
    pub(super) fn follow(&mut self, fact: Fact) -> bool {
        let was_in_danger = self.in_danger();
        match fact {
            Fact::Lock(locked) => return self.follow_lock(locked),
            Fact::Waiting(rows) if u32::from(rows) == self.waiting_garbage() => return false,
            Fact::Waiting(rows) => self.incoming.replace(rows, self.clock),
            Fact::Rise { hole, rows } => {
                self.incoming.cancel(rows);
                self.position.field.raise(hole, rows);
                if let Some(piece) = self.falling() {
                    self.put(self.lifted_clear(piece.at), Arrival::Moved);
                }
                self.emit(Happened::Garbage(rows));
            }
            Fact::Score(score) => {
                return std::mem::replace(&mut self.position.tally.score, score.into()) != u64::from(score);
            }
            Fact::End { won } => self.end(if won { Status::Won } else { Status::Over }),
        }
        if self.status() == Status::Playing {
            self.warn(was_in_danger);
        }
        true
    }

    fn follow_lock(&mut self, locked: Locked) -> bool {
        let Some(at) = self.resting_place(locked) else { return false };
        if locked.hold {
            self.swap_hold();
        }
        let Phase::Falling(piece) = &self.phase else { return false };
        let rows = (piece.at.y - at.y).max(0) as u8;
        self.effort.placed = true;
        self.emit(Happened::Drop { piece: at.piece, cells: self.rules.shapes.cells(at), rows });
        // Our figures have full spins for the T alone.
        let spin = if at.piece == Piece::T { locked.spin } else { locked.spin.min(Spin::Mini) };
        self.settle(at, spin, Some(locked));
        true
    }

    /// `None` unless the piece is on offer, and those cells are its shape, free and on the stack. Keys needn't be able
    /// to reach them, since other programs have other kicks.
    fn resting_place(&self, Locked { piece, cells, hold, .. }: Locked) -> Option<Pose> {
        let brought = || self.hold().or_else(|| Some(self.position.dealer.upcoming().next()?.piece));
        let offered = if hold { brought().filter(|_| self.can_hold()) } else { self.piece() };
        let (space, (left, bottom)) = (self.space(), corner(cells));
        let is_free = |&(x, y): &(i8, i8)| !space.field.filled(x, y);
        let is_near = |&(x, y): &(i8, i8)| x - left < 4 && y - bottom < 4;
        if offered != Some(piece) || !cells.iter().all(is_free) || !cells.iter().all(is_near) {
            return None;
        }
        Facing::ALL.into_iter().find_map(|facing| {
            let (x, y) = corner(self.rules.shapes.of(piece, facing));
            let at = Pose { piece, facing, x: left - x, y: bottom - y };
            let is_shape = Footprint::of(self.rules.shapes.cells(at)) == Footprint::of(cells);
            (is_shape && space.step(at, 0, -1).is_none()).then_some(at)
        })
    }

    /// The lowest place at or above this one where the piece fits, if there is one.
    pub(super) fn lifted_clear(&self, at: Pose) -> Pose {
        (at.y..ROWS as i8).map(|y| Pose { y, ..at }).find(|&at| self.space().fits(at)).unwrap_or(at)
    }
}
