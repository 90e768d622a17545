//! Which games compete with each other, and by what.

use std::fmt::{Display, Write};

use super::game::{Game, Status};
use super::options::Options;
use super::rules::Overrides;

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    Score,
    /// The time to reach the goal.
    Fastest,
    /// The time survived.
    Longest,
    Wins,
}

impl Rank {
    /// Whether a game counts only if it was won.
    pub(crate) fn needs_win(self) -> bool {
        matches!(self, Self::Fastest | Self::Wins)
    }

    /// The figure that two games are compared by, and whether less of it is better.
    pub(crate) fn figure(self) -> (&'static str, bool) {
        match self {
            Self::Score => ("score", false),
            Self::Longest => ("time", false),
            Self::Fastest | Self::Wins => ("time", true),
        }
    }
}

impl Options {
    /// The overrides that make another game of it. Versions of the rules compete together.
    pub(crate) fn custom_rules(&self) -> Overrides {
        Overrides { version: None, ..self.rules }
    }

    pub(crate) fn is_custom(&self) -> bool {
        self.custom_rules().values().next().is_some()
    }

    /// Names the games that this one competes with, as `sprint:40` or `marathon:1:endless:width=4`: the mode,
    /// its day or its choices, then its overrides. Records store it. The options must be canonical.
    pub(crate) fn variant(&self) -> String {
        let mut variant = String::from(self.mode.name());
        let mut add = |part: &dyn Display| _ = write!(variant, ":{part}");
        if self.mode.is_dated() {
            add(&self.seed);
        }
        if self.mode.start_levels().is_some() {
            add(&self.level);
        }
        if let Some(lines) = &self.lines {
            add(lines);
        }
        if let Some(strength) = &self.opponent {
            add(strength);
        }
        // Puzzles don't compete, so one name does for all.
        for (rule, value) in self.custom_rules().values().filter(|_| self.goal.is_empty()) {
            add(&format_args!("{}={}", rule.name, rule.show(value)));
        }
        variant
    }
}

fn is_date(seed: u32) -> bool {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    let days = match month {
        2 => 28 + u32::from(year % 4 == 0),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    (2000..2100).contains(&year) && (1..=12).contains(&month) && (1..=days).contains(&day)
}

impl Game {
    /// Whether the options and inputs make an ordinary game of a mode that has a ranking: its own rules, no
    /// chosen queue, board or hold, no carried totals, and no hint or undo. A versus game needs its opponent
    /// in the replay, and a daily a date for its seed. Nothing here can tell who chose the seed.
    pub fn is_ranked(&self) -> bool {
        let options = self.options();
        self.can_be_best()
            && options.carry.is_none()
            && !options.is_custom()
            && (!options.mode.is_dated() || is_date(options.seed))
    }

    /// More is better, between games of one variant, finished or not. A handicap makes the result that many per
    /// cent worse.
    pub(crate) fn merit(&self, handicap: u32) -> u64 {
        /// Above any progress, and any time in hundredths of a ms.
        const FINISHED: u64 = 1 << 48;
        let (time, handicap) = (u64::from(self.time()), u64::from(handicap));
        match self.rules.rank {
            Some(Rank::Fastest | Rank::Wins) if self.status() == Status::Won => {
                FINISHED - time * (100 + handicap)
            }
            Some(Rank::Fastest | Rank::Wins) => self.progress().map_or(0, |(done, _)| done.into()),
            Some(Rank::Longest) => time * (100 - handicap),
            Some(Rank::Score) | None => self.score() * (100 - handicap),
        }
    }

    /// Whether it competes with the player's other games of its [variant](Options::variant). One that was
    /// rolled over starts from a position, and still does.
    pub(crate) fn can_be_best(&self) -> bool {
        let options = self.options();
        let from_position = !options.queue.is_empty() || !options.board.is_empty() || options.hold.is_some();
        self.rules.rank.is_some()
            && !self.effort.assisted
            && (!from_position || options.carry.is_some())
            && self.rules.versus == options.opponent.is_some()
    }
}
