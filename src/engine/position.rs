//! The state between two pieces, and going back to earlier ones.

use std::sync::Arc;

use super::dealer::Dealer;
use super::field::Field;
use super::piece::Piece;
use super::scoring::Streak;
use super::stats::Tally;

/// How many pieces can be taken back. Replays depend on it.
const UNDO_DEPTH: usize = 1000;

#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) field: Field,
    pub(crate) dealer: Dealer,
    pub(crate) hold: Option<Piece>,
    pub(crate) streak: Streak,
    pub(crate) tally: Tally,
}

/// The position before each piece was dealt. Shared, so that copying a game stays cheap.
#[derive(Clone, Default)]
pub(crate) struct History {
    positions: Vec<Arc<Position>>,
    current: usize,
}

impl History {
    pub(crate) fn push(&mut self, position: &Position) {
        self.positions.truncate(self.current + 1);
        if self.positions.len() > UNDO_DEPTH {
            self.positions.remove(0);
        }
        self.current = self.positions.len();
        self.positions.push(Arc::new(position.clone()));
    }

    /// Moves `steps` pieces on, or back if negative, if there are that many.
    pub(crate) fn travel(&mut self, steps: isize) -> Option<Position> {
        let index = self.current.checked_add_signed(steps)?;
        let position = Position::clone(self.positions.get(index)?);
        self.current = index;
        Some(position)
    }
}
