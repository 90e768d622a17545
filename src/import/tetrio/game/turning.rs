//! Turns, their kicks, and which of them are spins.

use super::Game;
use super::falling::SPARE_TURNS;
use crate::engine::kicks::{IN_PLACE, LAST_KICK, Rotation};
use crate::engine::piece::{Piece, Pose, Turn};
use crate::engine::scoring::Spin;

/// Clockwise from the top left, so that a T has the one of its facing and the next in front of it.
const CORNERS: [(i8, i8); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

/// The most that each kind of spin counts as.
#[derive(Clone, Copy)]
pub(in crate::import::tetrio) struct SpinRules {
    /// A T with three of its corners filled.
    pub(in crate::import::tetrio) cornered_t: Spin,
    /// A piece that can't move any way.
    pub(in crate::import::tetrio) wedged_t: Spin,
    pub(in crate::import::tetrio) wedged_other: Spin,
}

impl Game<'_> {
    pub(super) fn turn(&mut self, turn: Turn) {
        let from = self.pose();
        let turned = Pose { facing: from.facing.turned(turn), ..from };
        let kicks = match (self.settings.rotation, from.piece, turn) {
            (Rotation::Srs, Piece::I, Turn::Half) => IN_PLACE,
            (rotation, ..) => rotation.kicks(from.piece, from.facing, turn),
        };
        let Some(kick) = kicks.iter().position(|&(x, y)| self.well.fits(turned.moved(x, y))) else { return };
        let (piece, (across, up)) = (&mut self.piece, kicks[kick]);
        // A kick leaves a piece near the top of its row, until it has turned too often.
        if kick > 0 && piece.turns <= self.settings.lock_resets + SPARE_TURNS {
            piece.depth = piece.depth.ceil() - 1.0 + 0.1;
        }
        piece.depth -= f64::from(up);
        piece.x += across;
        piece.facing = turned.facing;
        piece.turns += 1;
        piece.turns_in_row = (piece.turns_in_row + 1).min(63);
        if piece.is_pushing {
            self.shift.cut();
        }
        self.piece.spin = self.spin(kick);
        self.use_reset();
    }

    fn spin(&self, kick: usize) -> Spin {
        let (at, rules) = (self.pose(), self.settings.spins);
        let is_wedged =
            ![(-1, 0), (1, 0), (0, -1), (0, 1)].iter().any(|&(x, y)| self.well.fits(at.moved(x, y)));
        let if_wedged = |spin| if is_wedged { spin } else { Spin::None };
        if at.piece != Piece::T {
            return if_wedged(rules.wedged_other);
        }
        let filled = CORNERS.map(|(x, y)| self.well.is_filled(at.x + x, at.y + y));
        let front = at.facing as usize;
        let cornered = match filled.iter().filter(|&&is_filled| is_filled).count() {
            3.. if !self.is_resting() => Spin::None,
            3.. if filled[front] && filled[(front + 1) % 4] || kick == LAST_KICK => Spin::Full,
            3.. => Spin::Mini,
            _ => Spin::None,
        };
        cornered.min(rules.cornered_t).max(if_wedged(rules.wedged_t))
    }
}
