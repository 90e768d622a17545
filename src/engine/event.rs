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

/// The newest events, in a ring that is allocated once. A `VecDeque` would grow again in a copied game.
#[derive(Clone)]
pub(crate) struct Events {
    ring: Vec<Event>,
    oldest: usize,
    len: usize,
}

impl Events {
    pub(crate) fn new() -> Self {
        Self { ring: vec![Event { time: 0, kind: Happened::End }; MAX_EVENTS], oldest: 0, len: 0 }
    }

    pub(crate) fn push(&mut self, event: Event) {
        if self.len == MAX_EVENTS {
            self.pop_front();
        }
        self.ring[(self.oldest + self.len) % MAX_EVENTS] = event;
        self.len += 1;
    }

    pub(crate) fn pop_front(&mut self) -> Option<Event> {
        self.len = self.len.checked_sub(1)?;
        let event = self.ring[self.oldest];
        self.oldest = (self.oldest + 1) % MAX_EVENTS;
        Some(event)
    }

    /// Oldest first.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Event> {
        (0..self.len).map(|age| &self.ring[(self.oldest + age) % MAX_EVENTS])
    }

    pub(crate) fn clear(&mut self) {
        self.len = 0;
    }
}
