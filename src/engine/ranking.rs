//! Which games compete with each other, and by what.

use std::fmt::{Display, Write};

use super::day::Day;
use super::game::{Game, Status};
use super::mode::{Lines, Mode};
use super::options::{Options, Setup};
use super::rules::Overrides;
use super::rules::table::Rule;
use super::source::{Site, Source};

const IMPORTED: &str = "imported";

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
}

impl Setup {
    /// Whether such a game can be played beside a replay of it, and one of the two win.
    pub(crate) fn can_race(&self) -> bool {
        self.rules.rank.is_some_and(|rank| rank != Rank::Wins)
            && !self.rules.classic
            && !self.rules.imported
            && self.options.carry.is_none()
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
    /// its day or its choices, then its overrides. An imported game's begins with its site and its player, as
    /// `imported:tetrio:ada:`. Records store it. The options must be canonical.
    pub(crate) fn variant(&self) -> String {
        let player = |source: &Source| {
            format!("{IMPORTED}:{}:{}:", source.site.name(), source.name.replace([':', '='], " "))
        };
        let mut variant = self.source.as_ref().map(player).unwrap_or_default() + self.mode.name();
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

    /// The options that a [variant](Self::variant) names, unchecked. `None` if this release doesn't know it.
    pub(crate) fn of_variant(variant: &str) -> Option<Self> {
        let mut parts = variant.split(':').peekable();
        let source = match parts.next_if_eq(&IMPORTED) {
            Some(_) => Some(Source {
                site: Site::from_name(parts.next()?)?,
                name: parts.next()?.into(),
                exact: true,
                round: 1,
                rival: None,
            }),
            None => None,
        };
        let mut options = Self { source, ..Self::new(Mode::from_name(parts.next()?)?, 0) };
        let (mode, mut choice) = (options.mode, || parts.next_if(|part| !part.contains('=')));
        if mode.is_dated() {
            options.seed = choice()?.parse().ok()?;
        }
        if mode.start_levels().is_some() {
            options.level = choice()?.parse().ok()?;
        }
        if !mode.lengths().is_empty() {
            let length = choice()?;
            options.lines =
                Some(if length == "endless" { Lines::Endless } else { Lines::Count(length.parse().ok()?) });
        }
        // Versus between people has no opponent's number.
        options.opponent = choice().map(str::parse).transpose().ok()?;
        for part in parts {
            let (name, text) = part.split_once('=')?;
            let rule = Rule::named(name)?;
            options.rules.set(rule, Some(rule.read(text)?));
        }
        Some(options)
    }
}

/// Names the games whose progress is followed together. Each day is a variant of its own, and all days are one series.
/// So are a player's imported games of one mode, whose rules change with the other program's seasons.
pub(crate) fn series_of(variant: &str) -> String {
    let mut parts: Vec<_> = variant.split(':').collect();
    if parts[0] == IMPORTED {
        parts.retain(|part| !part.contains('='));
    }
    if parts.len() > 1 && Mode::from_name(parts[0]).is_some_and(Mode::is_dated) {
        parts.remove(1);
    }
    parts.join(":")
}

impl Game {
    /// Whether the options and inputs make an ordinary game of a mode that has a ranking: its own rules, no
    /// chosen queue, board or hold, no carried totals, and no hint, undo or placed piece. A versus game needs its opponent
    /// in the replay, and a daily a date for its seed. Nothing here can tell who chose the seed.
    pub fn is_ranked(&self) -> bool {
        let options = self.options();
        self.can_be_best()
            && options.carry.is_none()
            && !options.is_custom()
            && (!options.mode.is_dated() || Day::of_seed(options.seed).is_some())
    }

    /// Two games with one history are copies. A copy can leave out keys that did nothing, as a ghost does, so it is
    /// known by what came of its keys.
    pub(crate) fn history(&self) -> String {
        format!("{} {} {} {}", self.options().seed, self.time(), self.score(), self.checksum())
    }

    /// More is better, between games of one variant, finished or not. A handicap makes the result that many per
    /// cent worse.
    pub(crate) fn merit(&self, handicap: u32) -> u64 {
        /// Above any progress, and any time in hundredths of a ms.
        const FINISHED: u64 = 1 << 48;
        match (self.rules.rank, self.result(handicap)) {
            (Some(Rank::Fastest | Rank::Wins), Some(time)) => FINISHED - time,
            (_, Some(result)) => result,
            (_, None) => self.progress().map_or(0, |(done, _)| done.into()),
        }
    }

    /// The time or score that it is ranked by, in hundredths, and that many per cent worse for a handicap. A race
    /// against the clock has none until it is won.
    pub(crate) fn result(&self, handicap: u32) -> Option<u64> {
        let (time, handicap) = (u64::from(self.time()), u64::from(handicap));
        match self.rules.rank {
            Some(Rank::Fastest | Rank::Wins) => {
                (self.status() == Status::Won).then_some(time * (100 + handicap))
            }
            Some(Rank::Longest) => Some(time * (100 - handicap)),
            Some(Rank::Score) | None => Some(self.score() * (100 - handicap)),
        }
    }

    /// Whether it competes with the player's other games of its [variant](Options::variant). One that was
    /// rolled over starts from a position, and still does.
    pub(crate) fn can_be_best(&self) -> bool {
        let options = self.options();
        let from_position = !options.queue.is_empty() || !options.board.is_empty() || options.hold.is_some();
        self.rules.rank.is_some()
            && !self.effort.assisted
            && !self.effort.placed
            && !self.rules.imported
            && (!from_position || options.carry.is_some())
            && self.rules.versus == options.opponent.is_some()
    }
}
