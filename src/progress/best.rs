//! Whether a game is a best.

use serde::{Deserialize, Serialize};

use crate::engine::game::Status;
use crate::engine::options::{Options, Setup};
use crate::engine::ranking::Rank;
use crate::engine::rules::{Goal, Rules};

/// The figures of a finished game that decide whether it is a best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcome {
    /// Nobody chose the game's pieces, and the player had no help.
    pub(crate) ranked: bool,
    pub(crate) won: bool,
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) time: u32,
}

/// A finished game as it is stored.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct StoredGame {
    pub(crate) variant: String,
    pub(crate) ranked: bool,
    pub(crate) status: Option<Status>,
    pub(crate) score: u64,
    pub(crate) lines: u32,
    pub(crate) time: u32,
}

impl StoredGame {
    /// `None` for a variant that this release doesn't know.
    pub(crate) fn setup(&self) -> Option<Setup> {
        Options::of_variant(&self.variant)?.resolve().ok()
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let Self { ranked, score, lines, time, .. } = *self;
        Outcome { ranked, won: self.status == Some(Status::Won), score, lines, time }
    }

    /// Compares this game with the best so far of its variant, or of its series of days.
    pub(crate) fn compare(&self, best: Option<&Self>) -> Comparison {
        let compare = |setup: Setup| self.outcome().compare(best.map(Self::outcome), &setup.rules);
        self.setup().map(compare).unwrap_or_default()
    }
}

/// How a game stands against the best before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Comparison {
    /// The game competes with the others of its variant.
    pub(crate) counts: bool,
    /// The game takes the best's place. Of two equal games, the earlier stays.
    pub(crate) is_best: bool,
    /// The game is a best that is worth announcing.
    pub(crate) is_news: bool,
    /// The game is a best that deserves a crown.
    pub(crate) is_triumph: bool,
}

impl Outcome {
    pub(crate) fn counts(self, rank: Rank) -> bool {
        self.ranked
            && match rank {
                Rank::Score => self.score > 0,
                Rank::Longest => self.time > 0,
                Rank::Fastest | Rank::Wins => self.won,
            }
    }

    fn beats(self, other: Self, rank: Rank) -> bool {
        match rank {
            Rank::Score => self.score > other.score,
            Rank::Longest => self.time > other.time,
            Rank::Fastest | Rank::Wins => self.time < other.time,
        }
    }

    /// Compares this game with the best so far under the same rules.
    pub(crate) fn compare(self, best: Option<Self>, rules: &Rules) -> Comparison {
        let Some(rank) = rules.rank.filter(|&rank| self.counts(rank)) else { return Comparison::default() };
        let best = best.filter(|best| best.counts(rank));
        let is_best = best.is_none_or(|best| self.beats(best, rank));
        let is_news = is_best
            && match rank {
                // Dropping pieces scores too, but is nothing to cheer.
                Rank::Score => self.lines > 0,
                // Matches are counted by wins, so a quick win is no more than any other.
                Rank::Wins => false,
                Rank::Fastest | Rank::Longest => true,
            };
        // A top-out is a triumph only if it passes an earlier best, and never while a clock had time left.
        let ended_well = self.won || best.is_some() && !matches!(rules.goal, Goal::Millis(_));
        Comparison { counts: true, is_best, is_news, is_triumph: is_news && ended_well }
    }
}
