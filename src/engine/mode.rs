//! Modes: named presets of the rules, and the choices that each leaves open.

use std::fmt;
use std::ops::RangeInclusive;

use super::error::Error;
use super::named;
use super::rules::Goal;

named! {
    /// What is played.
    #[derive(Default)]
    #[non_exhaustive]
    #[cfg_attr(feature = "js", derive(tsify::Tsify))]
    pub enum Mode {
        /// 150 lines, or endless, at rising speed.
        #[default]
        Marathon = "marathon",
        /// 40 lines (or 20, 100) against the clock.
        Sprint = "sprint",
        /// Two minutes for score.
        Ultra = "ultra",
        /// 18 garbage rows (or 10, 100) against the clock, or endless for score.
        Dig = "dig",
        /// Ultra, with the date as the seed.
        Daily = "daily",
        /// No gravity and no end, with undo.
        Zen = "zen",
        /// Clears send garbage to the other side.
        Versus = "versus",
        /// Classic rules on a 10 by 25 field.
        Tall = "tall",
        /// Classic rules on a 12 by 20 field.
        Wide = "wide",
        /// A board, a queue that runs out, and a [`goal`](crate::Options::goal). No gravity.
        Puzzle = "puzzle",
    }
}

/// The values of `opponent`, weakest first. 1 to 5 were the whole ladder of release 1, and keep their meaning.
pub(crate) const LADDER: [u32; 11] = [1, 6, 7, 8, 2, 9, 3, 10, 4, 5, 11];

/// How long a marathon, sprint or dig is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(type = "number | 'endless'"))]
pub enum Lines {
    /// This many lines.
    Count(u32),
    /// Until the stack tops out.
    Endless,
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(f),
            Self::Endless => f.write_str("endless"),
        }
    }
}

impl Mode {
    pub(crate) fn start_levels(self) -> Option<RangeInclusive<u32>> {
        (self == Self::Marathon).then_some(1..=15)
    }

    pub(crate) fn opponents(self) -> Option<RangeInclusive<u32>> {
        self.preset().versus.then_some(1..=LADDER.len() as u32)
    }

    /// Whether everyone is to play one seed a day: the UTC date, as 20261225.
    pub(crate) fn is_dated(self) -> bool {
        self == Self::Daily
    }

    /// The lengths on offer, shortest first. The preset's goal is the usual one.
    pub(crate) fn lengths(self) -> &'static [Lines] {
        use Lines::{Count, Endless};
        match self {
            Self::Marathon => &[Count(150), Endless],
            Self::Sprint => &[Count(20), Count(40), Count(100)],
            Self::Dig => &[Count(10), Count(18), Count(100), Endless],
            _ => &[],
        }
    }

    /// The length to play: the one asked for if the mode has it, else the mode's usual one.
    pub(crate) fn lines(self, asked: Option<Lines>) -> Result<Option<Lines>, Error> {
        let Some(asked) = asked else {
            let (Goal::Lines(count) | Goal::GarbageRows(count)) = self.preset().goal else { return Ok(None) };
            return Ok(Some(Lines::Count(count)));
        };
        if self.lengths().contains(&asked) {
            return Ok(Some(asked));
        }
        let quoted =
            |lines| if lines == Lines::Endless { format!("\"{lines}\"") } else { format!("{lines}") };
        let expected = match *self.lengths() {
            [ref others @ .., last] => {
                let others: Vec<_> = others.iter().map(Lines::to_string).collect();
                format!("{} or {}", others.join(", "), quoted(last))
            }
            [] => "left out".into(),
        };
        Err(Error::invalid(format!("lines must be {expected} in {}, not {}", self.name(), quoted(asked))))
    }
}
