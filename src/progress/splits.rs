//! How a game stands against the player's best, at marks on the way to its goal.
//!
//! A game's *splits* are its times or scores at the marks that it has passed. A race for lines has a mark at each
//! line. A dig, and a game against the clock, have one at each quarter.

use serde::Serialize;

use super::medals::Figure;
use crate::engine::game::{Game, Status};
use crate::engine::quarters::Quarters;
use crate::engine::ranking::Rank;
use crate::engine::rules::{Goal, Rules};

/// How a game stood at one mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Split {
    /// A time is taken at a number of rows, and a score at a time in ms.
    #[cfg_attr(feature = "page", tsify(type = "'time' | 'score'"))]
    pub(crate) figure: Figure,
    pub(crate) mark: u32,
    pub(crate) value: u64,
    /// The value less the best's, if the best passed this mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gap: Option<i64>,
    pub(crate) is_behind: bool,
}

impl Rules {
    /// A race has splits, and so has a game for points against the clock.
    pub(crate) fn has_splits(&self) -> bool {
        matches!((self.rank, self.goal), (Some(Rank::Fastest), _) | (Some(Rank::Score), Goal::Millis(_)))
    }
}

/// Each mark that the game has passed, with its value there.
fn passed(game: &Game) -> Vec<(u32, u64)> {
    let Some((done, goal)) = game.progress().filter(|_| game.rules.has_splits()) else { return Vec::new() };
    let mut quarters = game.effort.quarters.values();
    match game.rules.goal {
        Goal::Lines(_) => {
            return (1..=goal).zip(game.effort.splits().iter().map(|&time| time.into())).collect();
        }
        // The last piece may have scored by a soft drop, and never locked.
        Goal::Millis(_) if game.status() == Status::Won => quarters[3] = game.score(),
        _ => {}
    }
    Quarters::marks(goal).into_iter().zip(quarters).filter(|&(mark, _)| mark <= done).collect()
}

/// What later games are compared with, if this one is a best.
pub(crate) fn of(game: &Game) -> Vec<u64> {
    passed(game).into_iter().map(|(_, value)| value).collect()
}

fn against(game: &Game, best: &[u64]) -> impl Iterator<Item = Split> {
    let figure = if game.rules.rank == Some(Rank::Score) { Figure::Score } else { Figure::Time };
    passed(game).into_iter().enumerate().map(move |(index, (mark, value))| {
        let gap = best.get(index).map(|&best| value.wrapping_sub(best).cast_signed());
        let is_behind = gap.is_some_and(|gap| if figure == Figure::Score { gap < 0 } else { gap > 0 });
        Split { figure, mark, value, gap, is_behind }
    })
}

/// The split at the last mark that the game has passed.
pub(crate) fn latest(game: &Game, best: &[u64]) -> Option<Split> {
    against(game, best).last()
}

/// The split at each quarter that the game has passed.
pub(crate) fn by_quarters(game: &Game, best: &[u64]) -> Vec<Split> {
    let marks = game.progress().map(|(_, goal)| Quarters::marks(goal)).unwrap_or_default();
    against(game, best).filter(|split| marks.contains(&split.mark)).collect()
}
