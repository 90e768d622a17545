//! How held keys behave.

use super::error::{Error, within};

/// The speed of a soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// This many times gravity, from 1 to 40, and at least this many rows a second.
    Factor(u32),
    /// Straight to the floor.
    Instant,
}

/// Key repeat and drop settings. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// From a direction's press to its first repeat: 0 to 1000.
    pub das: u32,
    /// Between repeats: 0 (a slide to the wall) to 500.
    pub arr: u32,
    /// No repeat for this long after a turn or a new piece: 0 to 500.
    pub dcd: u32,
    /// The soft-drop factor.
    pub sdf: SoftDrop,
    /// No hard drop for this long after a piece locks by itself: 0 to 300.
    pub guard: u32,
}

impl Default for Handling {
    fn default() -> Self {
        Self { das: 167, arr: 33, dcd: 0, sdf: SoftDrop::Factor(20), guard: 100 }
    }
}

impl Handling {
    pub(crate) const MAX_DAS: u32 = 1000;

    pub(crate) fn check(self) -> Result<(), Error> {
        within("das", self.das, 0, Self::MAX_DAS)?;
        within("arr", self.arr, 0, 500)?;
        within("dcd", self.dcd, 0, 500)?;
        within("guard", self.guard, 0, 300)?;
        match self.sdf {
            SoftDrop::Factor(factor) => within("sdf", factor, 1, 40),
            SoftDrop::Instant => Ok(()),
        }
    }
}
