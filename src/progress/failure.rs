//! Why a puzzle was lost. The coach finds the move that lost it, in `coach::puzzle::blame`.

use crate::engine::game::{Game, Status};
use crate::engine::named;
use crate::engine::puzzle::{GoalKind, PuzzleGoal};
use crate::engine::rules::Goal;
use crate::engine::scoring::Spin;

named! {
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum Failure {
        ToppedOut = "toppedOut",
        /// A T cleared rows with no spin, where the goal is a spin.
        NotSpun = "notSpun",
        MiniSpin = "miniSpin",
        /// A real spin cleared another number of rows than the goal's.
        OtherSpin = "otherSpin",
        RanOut = "ranOut",
    }
}

impl Failure {
    /// `None` unless the game is a puzzle that has been lost.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (Goal::Puzzle(PuzzleGoal { kind, .. }), Status::Over) = (game.rules.goal, game.status()) else {
            return None;
        };
        Some(match game.last_t_clear.filter(|_| kind == GoalKind::Spin) {
            _ if !game.ran_out => Self::ToppedOut,
            Some(Spin::None) => Self::NotSpun,
            Some(Spin::Mini) => Self::MiniSpin,
            Some(Spin::Full) => Self::OtherSpin,
            None => Self::RanOut,
        })
    }
}
