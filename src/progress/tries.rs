//! What counts as a try at a puzzle or a drill.
//!
//! A try begins when its first piece locks, and is a miss from then until it is won. So a restart, a reload
//! and a closed tab all cost the same as a loss, though nothing is written down when they happen.

use serde::{Deserialize, Serialize};

use crate::engine::game::{Game, Status};
use crate::engine::named;

named! {
    /// Something that a player has done at a puzzle.
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum Step {
        Begun = "begun",
        /// The player has seen a hint or the solution.
        Helped = "helped",
        Solved = "solved",
    }
}

impl Step {
    /// The steps that a game has taken so far, in order.
    pub(crate) fn taken_in(game: &Game) -> &'static [Self] {
        match (game.status(), game.pieces()) {
            (Status::Won, _) => &[Self::Begun, Self::Solved],
            (_, 0) => &[],
            _ => &[Self::Begun],
        }
    }
}

/// A player's tries at one puzzle, up to the first that solved it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct Tries {
    pub(crate) misses: u32,
    pub(crate) helped: bool,
    pub(crate) solved: bool,
}

impl Tries {
    pub(crate) fn after(self, step: Step) -> Self {
        match step {
            _ if self.solved => self,
            Step::Begun => Self { misses: self.misses.saturating_add(1), ..self },
            Step::Helped => Self { helped: true, ..self },
            Step::Solved => Self { misses: self.misses.saturating_sub(1), solved: true, ..self },
        }
    }

    /// Whether the first try solved the puzzle, with no help.
    pub(crate) fn is_clean(self) -> bool {
        self.solved && self.misses == 0 && !self.helped
    }

    /// What the latest try does to an opener's stars. A later try at the same pieces shows too little to win one.
    pub(crate) fn stars_won(self) -> i32 {
        if self.solved { self.is_clean().into() } else { -1 }
    }
}
