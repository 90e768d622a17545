//! Everything that can be done to a game.

use super::attack::MAX_ATTACK;
use super::error::{Error, within};
use super::handling::Handling;
use super::named;
use super::piece::Turn;
use super::placements::Placement;
use super::source::Imported;

named! {
    /// What a key does. One that the rule set lacks does nothing.
    #[non_exhaustive]
    #[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
    pub enum Action {
        /// Shift left, repeating while held.
        Left = "left",
        /// Shift right, repeating while held.
        Right = "right",
        /// Fall faster while held.
        SoftDrop = "softDrop",
        /// Land at once; under modern rules, lock too.
        HardDrop = "hardDrop",
        /// Turn clockwise.
        RotateCw = "rotateCw",
        /// Turn counter-clockwise.
        RotateCcw = "rotateCcw",
        /// Turn half way round.
        Rotate180 = "rotate180",
        /// Swap with the held piece.
        Hold = "hold",
    }
}

impl Action {
    pub(crate) const fn turning(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::RotateCw,
            Turn::Half => Self::Rotate180,
            Turn::Counter => Self::RotateCcw,
        }
    }

    pub(crate) fn direction(self) -> Option<Direction> {
        match self {
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Left,
    Right,
}

impl Direction {
    pub(crate) fn dx(self) -> i8 {
        if self == Self::Left { -1 } else { 1 }
    }

    pub(crate) fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    pub(crate) fn action(self) -> Action {
        if self == Self::Left { Action::Left } else { Action::Right }
    }
}

/// One bit an action, in the order of [`Action::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ActionSet(pub(crate) u8);

impl ActionSet {
    pub(crate) fn contains(self, action: Action) -> bool {
        self.0 >> action as u8 & 1 != 0
    }

    /// Returns whether that changed the set.
    pub(crate) fn set(&mut self, action: Action, present: bool) -> bool {
        let changes = self.contains(action) != present;
        self.0 ^= u8::from(changes) << action as u8;
        changes
    }
}

/// One timed input. A game is its options and a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// A key goes down; ignored if it is down.
    Press(Action),
    /// A key comes up.
    Release(Action),
    /// Every key comes up, as on a pause.
    ReleaseAll,
    /// New handling from here on.
    SetHandling(Handling),
    /// Takes a piece back, in zen.
    Undo,
    /// Puts an undone piece back, in zen.
    Redo,
    /// An attack of 1 to 40 rows joins the waiting garbage, in versus.
    Garbage(u32),
    /// Marks the game as played with help.
    Hint,
    /// Locks one of the [`placements`](crate::Game::placements) at once. A game with one is never ranked.
    Place(Placement),
    #[doc(hidden)]
    Imported(Imported),
}

impl Input {
    pub(crate) fn check(self) -> Result<(), Error> {
        match self {
            Self::SetHandling(handling) => handling.check(),
            Self::Garbage(rows) => within("garbage rows", rows, 1, MAX_ATTACK.into()),
            _ => Ok(()),
        }
    }
}
