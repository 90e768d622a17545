//! How a piece moves in Jstris's well. Its shapes and its quarter turns are those of SRS.

use crate::engine::field::Field;
use crate::engine::kicks::Rotation;
use crate::engine::moves::{Arrival, Space};
use crate::engine::piece::{Cells, Facing, Piece, Pose, Turn};
use crate::engine::rules::{MODERN_SHAPES, Rules};
use crate::engine::scoring::Spin;

pub(super) const WIDTH: u8 = 10;
/// Nothing above these rows is in a piece's way.
const ROWS: i8 = 20;
/// Jstris keeps one row above the well, and forgets any block that is higher.
const KEPT_ROWS: usize = 21;
const HALF_TURN_KICKS: usize = 2;

/// The field, and the piece in play.
pub(super) struct Well {
    pub(super) field: Field,
    at: Pose,
    arrival: Arrival,
}

impl Well {
    pub(super) fn new(first: Piece) -> Self {
        Self { field: Field::new(WIDTH), at: spawn(first), arrival: Arrival::Moved }
    }

    pub(super) fn piece(&self) -> Piece {
        self.at.piece
    }

    pub(super) fn cells(&self) -> Cells {
        MODERN_SHAPES.cells(self.at)
    }

    fn fits(&self, at: Pose) -> bool {
        let is_free =
            |(x, y)| if y < ROWS { !self.field.filled(x, y) } else { (0..WIDTH as i8).contains(&x) };
        MODERN_SHAPES.cells(at).into_iter().all(is_free)
    }

    pub(super) fn bring_in(&mut self, piece: Piece) {
        (self.at, self.arrival) = (spawn(piece), Arrival::Moved);
        self.lift_clear();
    }

    pub(super) fn lift_clear(&mut self) {
        while !self.fits(self.at) {
            self.at.y += 1;
        }
    }

    /// Moves the piece up to `steps` times, for as long as it fits.
    pub(super) fn travel(&mut self, dx: i8, dy: i8, steps: u8) {
        for _ in 0..steps {
            if !self.fits(self.at.moved(dx, dy)) {
                break;
            }
            (self.at, self.arrival) = (self.at.moved(dx, dy), Arrival::Moved);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let kicks = Rotation::Srs.kicks(self.at.piece, self.at.facing, turn);
        let tries = if turn == Turn::Half { HALF_TURN_KICKS } else { kicks.len() };
        let turned = Pose { facing: self.at.facing.turned(turn), ..self.at };
        let mut kicked = kicks.iter().take(tries).map(|&(dx, dy)| turned.moved(dx, dy));
        if let Some(at) = kicked.find(|&at| self.fits(at)) {
            (self.at, self.arrival) = (at, Arrival::Turned);
        }
    }

    /// The corners alone decide it, whichever kick was used.
    pub(super) fn spin(&self) -> Spin {
        Space { field: &self.field, rules: &Rules::MODERN }.spin(self.at, self.arrival)
    }

    /// Whether the piece lies over a block, as it can in the row above the well.
    pub(super) fn overlaps(&self) -> bool {
        self.cells().into_iter().any(|(x, y)| self.field.filled(x, y))
    }

    pub(super) fn is_above_the_well(&self) -> bool {
        self.cells().into_iter().all(|(_, y)| y >= ROWS)
    }

    /// Whether our field has blocks that Jstris would have forgotten.
    pub(super) fn has_overflowed(&self) -> bool {
        self.field.height() > KEPT_ROWS
    }
}

fn spawn(piece: Piece) -> Pose {
    Pose { piece, facing: Facing::North, x: 4, y: ROWS - 1 }
}
