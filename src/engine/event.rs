//! What a game reports having done.

use super::Micros;
use super::field::RowSet;
use super::piece::{Cells, Piece};
use super::scoring::{Clear, Spin};

/// Older events are dropped once this many wait, so a game that is never asked stays the same size.
pub(crate) const MAX_EVENTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    pub(crate) time: Micros,
    pub(crate) kind: Happened,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happened {
    Spawn(Piece),
    Move,
    Rotate(Spin),
    Hold,
    /// A hard drop of `rows`, ending on `cells`.
    Drop {
        piece: Piece,
        cells: Cells,
        rows: u8,
    },
    Lock {
        piece: Piece,
        cells: Cells,
        spin: Spin,
    },
    /// Rows were cleared. `sent` is the attack left after cancelling.
    Clear {
        clear: Clear,
        rows: RowSet,
        points: u64,
        sent: u8,
    },
    LevelUp(u32),
    /// This many garbage rows rose.
    Garbage(u8),
    /// The stack came within reach of the top.
    Danger,
    /// A top-out cleared the field.
    Wipe,
    Undo,
    Redo,
    End,
}
