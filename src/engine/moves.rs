//! How a piece moves through a field, one step at a time.

use super::field::Field;
use super::kicks::{IN_PLACE, LAST_KICK};
use super::piece::{Facing, Piece, Placement, Turn, corner};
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
    // Unrolled by hand: the engine's module is built for size, and this is its hottest function.
    pub(crate) fn fits(self, at: Placement) -> bool {
        let [a, b, c, d] = self.rules.shapes.of(at.piece, at.facing);
        let Placement { x, y, .. } = at;
        !(self.field.filled(x + a.0, y + a.1)
            || self.field.filled(x + b.0, y + b.1)
            || self.field.filled(x + c.0, y + c.1)
            || self.field.filled(x + d.0, y + d.1))
    }

    pub(crate) fn step(self, at: Placement, dx: i8, dy: i8) -> Option<Placement> {
        let to = at.moved(dx, dy);
        self.fits(to).then_some(to)
    }

    /// As far as it goes that way.
    pub(crate) fn slide(self, mut at: Placement, dx: i8, dy: i8) -> Placement {
        while let Some(to) = self.step(at, dx, dy) {
            at = to;
        }
        at
    }

    pub(crate) fn landing(self, at: Placement) -> Placement {
        self.slide(at.moved(0, -self.sky_below(at)), 0, -1)
    }

    /// Rows that the piece can fall and still be above the whole stack, where nothing can touch it.
    pub(crate) fn sky_below(self, at: Placement) -> i8 {
        (at.y + corner(self.rules.shapes.of(at.piece, at.facing)).1 - self.field.height() as i8).max(0)
    }

    pub(crate) fn turn(self, at: Placement, turn: Turn) -> Option<(Placement, Arrival)> {
        let kicks =
            self.rules.rotation.map_or(IN_PLACE, |rotation| rotation.kicks(at.piece, at.facing, turn));
        let turned = Placement { facing: at.facing.turned(turn), ..at };
        kicks.iter().enumerate().find_map(|(i, &(dx, dy))| {
            let twisted = i == LAST_KICK && turn != Turn::Half;
            Some((self.step(turned, dx, dy)?, if twisted { Arrival::Twisted } else { Arrival::Turned }))
        })
    }

    /// The spin that locking here would be.
    pub(crate) fn spin(self, at: Placement, arrival: Arrival) -> Spin {
        let stuck =
            || [(-1, 0), (1, 0), (0, 1), (0, -1)].iter().all(|&(dx, dy)| !self.fits(at.moved(dx, dy)));
        match self.rules.spins {
            _ if arrival == Arrival::Moved => Spin::None,
            Spins::T | Spins::All if at.piece == Piece::T => self.t_spin(at, arrival),
            Spins::All if stuck() => Spin::Mini,
            _ => Spin::None,
        }
    }

    fn t_spin(self, at: Placement, arrival: Arrival) -> Spin {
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
