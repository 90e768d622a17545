//! What a round is played under, in a room or on one device.

use serde::{Deserialize, Serialize};

use crate::engine::error::Error;
use crate::engine::kicks::Rotation;
use crate::engine::mode::Mode;
use crate::engine::options::Options;
use crate::engine::ranking::Rank;
use crate::engine::rules::{MATCH_GARBAGE_DELAY, Overrides};
use crate::replay::referee::{Entrant, Referee};

pub(crate) const MODES: [Mode; 4] = [Mode::Versus, Mode::Sprint, Mode::Dig, Mode::Ultra];
/// Team 0 is none.
pub(crate) const TEAMS: [u32; 5] = [0, 1, 2, 3, 4];
/// In per cent.
pub(crate) const HANDICAPS: [u32; 6] = [0, 10, 20, 30, 50, 70];

/// What the host chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Terms {
    pub(crate) mode: Mode,
    pub(crate) rules: Overrides,
    pub(crate) rotation: Rotation,
    /// The rounds that take a set. It is 1 if there are no sets.
    pub(crate) first_to: u32,
}

impl Default for Terms {
    fn default() -> Self {
        Self { mode: MODES[0], rules: Overrides::default(), rotation: Rotation::default(), first_to: 1 }
    }
}

impl Terms {
    /// Whether clears send garbage. If they don't, the round is a race.
    pub(crate) fn has_attacks(&self) -> bool {
        self.mode.preset().rank == Some(Rank::Wins)
    }

    pub(crate) fn options(&self, seed: u32) -> Options {
        let garbage_delay = self.rules.garbage_delay.or(self.has_attacks().then_some(MATCH_GARBAGE_DELAY));
        let rules = Overrides { garbage_delay, ..self.rules };
        Options { rotation: self.rotation, rules, ..Options::new(self.mode, seed) }
    }

    /// # Errors
    /// Those players can't have a round on these terms.
    pub(crate) fn referee(&self, seed: u32, entrants: Vec<Entrant>) -> Result<Referee, Error> {
        Referee::new(self.options(seed), entrants)
    }
}
