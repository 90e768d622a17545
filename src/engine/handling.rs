//! How held keys behave.

use super::error::{Error, within};

/// The speed of a soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(type = "number | 'instant'"))]
pub enum SoftDrop {
    /// This many times gravity, from 1 to 40, and at least this many rows a second.
    Factor(u32),
    /// Straight to the floor.
    Instant,
}

/// Key repeat and drop settings. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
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

    /// Each number's name, its least and its most.
    pub(crate) const RANGES: [(&str, u32, u32); 5] =
        [("das", 0, Self::MAX_DAS), ("arr", 0, 500), ("dcd", 0, 500), ("sdf", 1, 40), ("guard", 0, 300)];

    /// In the order of [`RANGES`](Self::RANGES); `None` for an instant soft drop.
    pub(crate) fn numbers(self) -> [Option<u32>; 5] {
        let sdf = if let SoftDrop::Factor(factor) = self.sdf { Some(factor) } else { None };
        [Some(self.das), Some(self.arr), Some(self.dcd), sdf, Some(self.guard)]
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        let mut numbers = Self::RANGES.into_iter().zip(self.numbers());
        numbers.try_for_each(|((name, min, max), value)| {
            value.map_or(Ok(()), |value| within(name, value, min, max))
        })
    }
}
