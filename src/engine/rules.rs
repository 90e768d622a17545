//! The rule sets, as data.

use super::input::{Action, ActionSet};
use super::piece::{Piece, Point, Shapes, Turn};
use super::{Micros, micros};

pub(crate) struct Rules {
    pub(crate) width: u8,
    /// Rows in the well.
    pub(crate) rows: u8,
    /// Rows drawn above the well.
    pub(crate) sky_rows: u8,
    pub(crate) shapes: &'static Shapes,
    /// Where a new piece's origin is.
    pub(crate) spawn: Point,
    pub(crate) entry: Entry,
    pub(crate) dealing: Dealing,
    /// The turn that a queue's digits count.
    pub(crate) spawn_turn: Turn,
    pub(crate) previews: usize,
    pub(crate) actions: ActionSet,
    pub(crate) kicks: bool,
    pub(crate) ghost: bool,
    /// Microseconds a row, by level; the last holds from there on. Empty for no gravity.
    pub(crate) gravity: &'static [u32],
    pub(crate) levels: Levels,
    pub(crate) locking: Locking,
    pub(crate) scoring: Scoring,
    pub(crate) ceiling: Ceiling,
    /// Undo and redo work, and a top-out clears the field.
    pub(crate) forgiving: bool,
    /// Garbage can be received.
    pub(crate) garbage: bool,
}

/// When a piece comes in after a lock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entry {
    AtOnce,
    /// At once, and a row down if it can.
    Falling,
    NextStep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dealing {
    Bags,
    Uniform,
    /// Uniform, and turned 0 to 3 times at odds of 2:1:1:1.
    UniformTurned,
}

#[derive(Clone, Copy)]
pub(crate) enum Levels {
    Fixed,
    EveryTenLines,
    /// The scores at which each level starts.
    ByScore(&'static [u64]),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Locking {
    /// At a gravity step that can't fall; a hard drop only lands the piece.
    AtStep,
    /// At a hard drop, or after `rest` on the ground with at most `resets` restarts.
    Delay { rest: Micros, resets: u8 },
    /// At a hard drop only.
    Manual,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scoring {
    PerRow(u32),
    Modern,
}

/// Which locks end the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ceiling {
    /// All four cells above the well.
    WholePiece,
    /// Any cell above the well.
    AnyCell,
    /// Any cell above the well, or one left in its top row.
    TopRow,
}

pub(crate) const MODERN_SHAPES: Shapes = Shapes::turning([
    ([(-1, 0), (0, 0), (1, 0), (2, 0)], (1, -1)),
    ([(-1, 0), (0, 0), (1, 0), (1, 1)], (0, 0)),
    ([(0, 0), (1, 0), (0, 1), (1, 1)], (1, 1)),
    ([(-1, 1), (0, 1), (0, 0), (1, 0)], (0, 0)),
    ([(-1, 0), (0, 0), (1, 0), (0, 1)], (0, 0)),
    ([(-1, 1), (-1, 0), (0, 0), (1, 0)], (0, 0)),
    ([(-1, 0), (0, 0), (0, 1), (1, 1)], (0, 0)),
]);

pub(crate) const MODERN: Rules = Rules {
    width: 10,
    rows: 20,
    sky_rows: 3,
    shapes: &MODERN_SHAPES,
    spawn: (4, 20),
    entry: Entry::Falling,
    dealing: Dealing::Bags,
    spawn_turn: Turn::Clockwise,
    previews: 5,
    actions: ActionSet::of(Action::ALL),
    kicks: true,
    ghost: true,
    // (0.8 - 0.007 n)^n seconds, for n = level - 1.
    gravity: &[
        1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976,
        28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
    ],
    levels: Levels::EveryTenLines,
    locking: Locking::Delay { rest: micros(500), resets: 15 },
    scoring: Scoring::Modern,
    ceiling: Ceiling::WholePiece,
    forgiving: false,
    garbage: false,
};

pub(crate) const SPRINT: Rules = Rules { levels: Levels::Fixed, ..MODERN };
pub(crate) const ZEN: Rules = Rules { gravity: &[], locking: Locking::Manual, forgiving: true, ..MODERN };
pub(crate) const VERSUS: Rules = Rules { garbage: true, ..MODERN };

/// The origin is the top left of each piece's square matrix.
pub(crate) const TALL: Rules = Rules {
    width: 10,
    rows: 25,
    sky_rows: 0,
    shapes: &Shapes::turning([
        ([(1, 0), (1, -1), (1, -2), (1, -3)], (3, -3)),
        ([(2, 0), (0, -1), (1, -1), (2, -1)], (2, -2)),
        ([(0, 0), (1, 0), (0, -1), (1, -1)], (1, -1)),
        ([(0, 0), (1, 0), (1, -1), (2, -1)], (2, -2)),
        ([(1, 0), (0, -1), (1, -1), (2, -1)], (2, -2)),
        ([(0, 0), (0, -1), (1, -1), (2, -1)], (2, -2)),
        ([(1, 0), (2, 0), (0, -1), (1, -1)], (2, -2)),
    ]),
    spawn: (4, 26),
    entry: Entry::AtOnce,
    dealing: Dealing::UniformTurned,
    spawn_turn: Turn::Clockwise,
    previews: 1,
    actions: ActionSet::of(&[Action::Left, Action::Right, Action::HardDrop, Action::RotateCw]),
    kicks: false,
    ghost: false,
    gravity: &[500_000, 400_000, 300_000, 200_000, 100_000],
    levels: Levels::ByScore(&[0, 20, 50, 100, 200]),
    locking: Locking::AtStep,
    scoring: Scoring::PerRow(10),
    ceiling: Ceiling::TopRow,
    forgiving: false,
    garbage: false,
};

/// Every piece turns about its origin, so the O wobbles.
pub(crate) const WIDE: Rules = Rules {
    width: 12,
    rows: 20,
    shapes: &Shapes::turning([
        ([(0, -1), (0, 0), (0, 1), (0, 2)], (0, 0)),
        ([(-1, 0), (0, 0), (-1, 1), (-1, 2)], (0, 0)),
        ([(-1, 1), (0, 1), (-1, 0), (0, 0)], (0, 0)),
        ([(-1, 1), (0, 1), (0, 0), (1, 0)], (0, 0)),
        ([(-1, 0), (0, 0), (0, 1), (1, 0)], (0, 0)),
        ([(-1, 0), (0, 0), (0, 1), (0, 2)], (0, 0)),
        ([(-1, 0), (0, 0), (0, 1), (1, 1)], (0, 0)),
    ]),
    spawn: (6, 19),
    entry: Entry::NextStep,
    dealing: Dealing::Uniform,
    spawn_turn: Turn::Counter,
    previews: 0,
    actions: ActionSet::of(&[Action::Left, Action::Right, Action::HardDrop, Action::RotateCcw]),
    gravity: &[200_000],
    levels: Levels::Fixed,
    ceiling: Ceiling::AnyCell,
    ..TALL
};

impl Rules {
    /// Time a row at this level, if pieces fall.
    pub(crate) fn fall_time(&self, level: u32) -> Option<Micros> {
        self.gravity.get(level as usize - 1).or(self.gravity.last()).map(|&time| time.into())
    }

    pub(crate) fn level(&self, start: u32, lines: u32, score: u64) -> u32 {
        match self.levels {
            Levels::Fixed => 1,
            Levels::EveryTenLines => start.max(1 + lines / 10),
            Levels::ByScore(scores) => scores.iter().filter(|&&from| score >= from).count() as u32,
        }
    }

    /// The rule set's nearest match for a key's usual action: with one way to turn and no soft drop,
    /// every turn key turns and both drop keys land.
    pub(crate) fn adapt(&self, action: Action) -> Action {
        match action {
            _ if self.actions.contains(action) => action,
            Action::SoftDrop => Action::HardDrop,
            Action::RotateCw | Action::RotateCcw | Action::Rotate180 => Action::turning(self.spawn_turn),
            _ => action,
        }
    }
}

// The shape tables above list pieces in this order.
const _: () = assert!(Piece::I as u8 == 0 && Piece::T as u8 == 4 && Piece::S as u8 == 6);
