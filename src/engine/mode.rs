//! Modes: a rule set and a goal.

use super::error::Error;
use super::named;
use super::rules::{self, Rules};

named! {
    /// What is played.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode {
        /// 150 lines, or endless, at rising speed.
        #[default]
        Marathon = "marathon",
        /// 40 lines (or 20, 100) against the clock.
        Sprint = "sprint",
        /// Two minutes for score.
        Ultra = "ultra",
        /// 18 garbage rows (or 10, 100) against the clock.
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
    }
}

/// How long a marathon, sprint or dig is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    /// This many lines.
    Count(u32),
    /// Until the stack tops out.
    Endless,
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    None,
    Lines(u32),
    GarbageRows(u32),
    Millis(u32),
}

impl Mode {
    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Marathon | Self::Ultra | Self::Dig | Self::Daily => &rules::MODERN,
            Self::Sprint => &rules::SPRINT,
            Self::Zen => &rules::ZEN,
            Self::Versus => &rules::VERSUS,
            Self::Tall => &rules::TALL,
            Self::Wide => &rules::WIDE,
        }
    }

    pub(crate) fn max_start_level(self) -> u32 {
        if self == Self::Marathon { 15 } else { 1 }
    }

    /// The length to play: the one asked for if the mode has it, else the mode's usual one.
    pub(crate) fn lines(self, asked: Option<Lines>) -> Result<Option<Lines>, Error> {
        use Lines::{Count, Endless};
        let (choices, words): (&[Lines], _) = match self {
            Self::Marathon => (&[Count(150), Endless], "150 or \"endless\""),
            Self::Sprint => (&[Count(40), Count(20), Count(100)], "20, 40 or 100"),
            Self::Dig => (&[Count(18), Count(10), Count(100)], "10, 18 or 100"),
            _ => (&[], "left out"),
        };
        let mode = self.name();
        match asked {
            None => Ok(choices.first().copied()),
            Some(lines) if choices.contains(&lines) => Ok(asked),
            Some(Count(count)) => {
                Err(Error::invalid(format!("lines must be {words} in {mode}, not {count}")))
            }
            Some(Endless) => Err(Error::invalid(format!("lines must be {words} in {mode}, not \"endless\""))),
        }
    }

    pub(crate) fn goal(self, lines: Option<Lines>) -> Goal {
        match (self, lines) {
            (Self::Ultra | Self::Daily, _) => Goal::Millis(120_000),
            (Self::Dig, Some(Lines::Count(rows))) => Goal::GarbageRows(rows),
            (_, Some(Lines::Count(lines))) => Goal::Lines(lines),
            _ => Goal::None,
        }
    }
}
