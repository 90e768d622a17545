//! What a player can aim for in each mode.

use super::mode::Mode;
use super::named;
use super::options::Setup;
use super::rules::Goal;

named! {
    /// What a medal is won by. A time or an opponent counts only in a game that was won, and lines are added
    /// up over every game.
    pub(crate) enum Figure {
        Score = "score",
        Time = "time",
        Lines = "lines",
        Opponent = "opponent",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
            Mode::Dig => (Figure::Time, paced([15_000, 7500, 4000, 2000])),
            Mode::Zen => (Figure::Lines, [10, 100, 1000, 5000]),
            Mode::Versus => (Figure::Opponent, [1, 2, 3, 5]),
            Mode::Puzzle => return None,
        };
        (!self.options.is_custom()).then_some(Medals { figure, steps })
    }
}
