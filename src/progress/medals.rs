//! What a player can aim for in each mode, and which medals their games have won.

use serde::{Deserialize, Serialize};

use super::best::StoredGame;
use super::ladder::rung;
use crate::engine::mode::{LADDER, Mode};
use crate::engine::named;
use crate::engine::options::{Options, Setup};
use crate::engine::ranking::{Rank, series_of};
use crate::engine::rules::Goal;

named! {
    /// What a medal is won by. A time or an opponent counts only in a game that was won, and lines are added
    /// up over every game.
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum Figure {
        Score = "score",
        Time = "time",
        Lines = "lines",
        Opponent = "opponent",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Medals {
    pub(crate) figure: Figure,
    /// What bronze, silver, gold and diamond take. Bronze is meant for a first sitting.
    pub(crate) steps: [u32; 4],
}

impl Setup {
    /// Custom rules have none.
    pub(crate) fn medals(&self) -> Option<Medals> {
        let length =
            if let Goal::Lines(count) | Goal::GarbageRows(count) = self.rules.goal { count } else { 0 };
        let paced = |ms_a_row: [u32; 4]| ms_a_row.map(|ms| ms * length);
        let (figure, steps) = match self.options.mode {
            Mode::Marathon => (Figure::Score, [3000, 40_000, 200_000, 500_000]),
            Mode::Ultra | Mode::Daily => (Figure::Score, [2000, 10_000, 40_000, 100_000]),
            Mode::Tall | Mode::Wide => (Figure::Score, [50, 200, 500, 1500]),
            Mode::Sprint => (Figure::Time, paced([7500, 3750, 2000, 1000])),
            Mode::Dig if self.rules.goal == Goal::None => (Figure::Score, [2000, 20_000, 100_000, 300_000]),
            Mode::Dig => (Figure::Time, paced([15_000, 7500, 4000, 2000])),
            Mode::Zen => (Figure::Lines, [10, 100, 1000, 5000]),
            Mode::Versus => (Figure::Opponent, [1, 2, 3, 5]),
            Mode::Puzzle => return None,
        };
        (!self.options.is_custom()).then_some(Medals { figure, steps })
    }

    /// The series whose games count for this game's medals. A win against any opponent does.
    pub(crate) fn medal_series(&self) -> Vec<String> {
        let against = |strength| Options { opponent: Some(strength), ..self.options.clone() }.variant();
        match self.medals() {
            Some(Medals { figure: Figure::Opponent, .. }) => LADDER.map(against).into(),
            Some(_) => vec![series_of(&self.options.variant())],
            None => Vec::new(),
        }
    }

    /// The highest medal that the player holds, given the sums of each of the [series](Self::medal_series).
    pub(crate) fn medal_held(&self, sums: &[SeriesSums]) -> usize {
        match self.medals() {
            Some(Medals { figure: Figure::Lines, steps }) => {
                let lines: u64 = sums.iter().map(|sums| sums.lines).sum();
                steps.iter().filter(|&&step| lines >= u64::from(step)).count()
            }
            _ => sums.iter().filter_map(|sums| sums.best.as_ref()).map(StoredGame::medal).max().unwrap_or(0),
        }
    }
}

/// What medals go by in one series of games.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct SeriesSums {
    pub(crate) best: Option<StoredGame>,
    /// Cleared in all of its games.
    pub(crate) lines: u64,
}

impl StoredGame {
    /// From 0 for none to 4 for diamond. In a mode that has a ranking, practice wins none.
    pub(crate) fn medal(&self) -> usize {
        let Some(setup) = self.setup() else { return 0 };
        let (Some(Medals { figure, steps }), outcome) = (setup.medals(), self.outcome()) else { return 0 };
        let counts = |rank: Rank| outcome.ranked && (outcome.won || !rank.needs_win());
        let reaches = |&&step: &&u32| match figure {
            Figure::Score => outcome.score >= u64::from(step),
            Figure::Time => outcome.time <= step,
            Figure::Lines => outcome.lines >= step,
            Figure::Opponent => setup.options.opponent.and_then(rung) >= rung(step),
        };
        if setup.rules.rank.is_none_or(counts) { steps.iter().filter(reaches).count() } else { 0 }
    }
}
