//! How a piece moves through a field, one step at a time.

use super::field::Field;
use super::kicks::{IN_PLACE, LAST_KICK};
use super::piece::{Facing, Piece, Pose, Turn, corner};
use super::rules::{Rules, Spins};
use super::scoring::Spin;

/// What last moved a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Moved,
    Turned,
    /// By a quarter turn's last kick.
    Twisted,
}

/// A field with the rules that apply in it.
#[derive(Clone, Copy)]
pub(crate) struct Space<'a> {
    pub(crate) field: &'a Field,
    pub(crate) rules: &'a Rules,
}

impl Space<'_> {
    // This is the engine's hottest function, and a build for size would not unroll a loop over the cells.
    pub(crate) fn fits(self, at: Pose) -> bool {
        let [a, b, c, d] = self.rules.shapes.of(at.piece, at.facing);
        let Pose { x, y, .. } = at;
        !(self.field.filled(x + a.0, y + a.1)
            || self.field.filled(x + b.0, y + b.1)
            || self.field.filled(x + c.0, y + c.1)
            || self.field.filled(x + d.0, y + d.1))
    }

    pub(crate) fn step(self, at: Pose, dx: i8, dy: i8) -> Option<Pose> {
        let to = at.moved(dx, dy);
        self.fits(to).then_some(to)
    }

    /// As far as it goes that way.
    pub(crate) fn slide(self, mut at: Pose, dx: i8, dy: i8) -> Pose {
        while let Some(to) = self.step(at, dx, dy) {
            at = to;
        }
        at
    }

    pub(crate) fn landing(self, at: Pose) -> Pose {
        self.slide(at.moved(0, -self.sky_below(at)), 0, -1)
    }

    /// Rows that the piece can fall and still be above the whole stack, where nothing can touch it.
    pub(crate) fn sky_below(self, at: Pose) -> i8 {
        (at.y + corner(self.rules.shapes.of(at.piece, at.facing)).1 - self.field.height() as i8).max(0)
    }

    pub(crate) fn turn(self, at: Pose, turn: Turn) -> Option<(Pose, Arrival)> {
        let kicks =
            self.rules.rotation.map_or(IN_PLACE, |rotation| rotation.kicks(at.piece, at.facing, turn));
        let turned = Pose { facing: at.facing.turned(turn), ..at };
        kicks.iter().enumerate().find_map(|(i, &(dx, dy))| {
            let twisted = i == LAST_KICK && turn != Turn::Half;
            Some((self.step(turned, dx, dy)?, if twisted { Arrival::Twisted } else { Arrival::Turned }))
        })
    }

    /// The spin that locking here would be.
    pub(crate) fn spin(self, at: Pose, arrival: Arrival) -> Spin {
        let stuck =
            || [(-1, 0), (1, 0), (0, 1), (0, -1)].iter().all(|&(dx, dy)| !self.fits(at.moved(dx, dy)));
        match self.rules.spins {
            _ if arrival == Arrival::Moved => Spin::None,
            Spins::T | Spins::All if at.piece == Piece::T => self.t_spin(at, arrival),
            Spins::All if stuck() => Spin::Mini,
            _ => Spin::None,
        }
    }

    fn t_spin(self, at: Pose, arrival: Arrival) -> Spin {
        // Clockwise from the top left, so a facing's index is its first front corner.
        let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        let filled = |facing: Facing| {
            let (dx, dy) = corners[facing as usize];
            self.field.filled(at.x + dx, at.y + dy)
        };
        if Facing::ALL.iter().filter(|&&corner| filled(corner)).count() < 3 {
            Spin::None
        } else if arrival == Arrival::Twisted
            || filled(at.facing) && filled(at.facing.turned(Turn::Clockwise))
        {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}
