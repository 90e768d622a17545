//! An opener's stars, and which place the finesse drill asks for next.

use serde::{Deserialize, Serialize};

use super::tries::{Step, Tries};

pub(crate) const MOST_STARS: u32 = 4;
/// A place is this many times as likely again for each miss that hasn't been made good.
const WEIGHT_OF_MISS: u32 = 12;
const MOST_MISSES: u32 = 3;

/// What is stored of a player's tries at an opener.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct OpenerProgress {
    level: u32,
    /// The level before the latest try took its star.
    from: u32,
    /// When the pieces of the latest tries were dealt.
    dealt: f64,
    tries: Tries,
}

impl OpenerProgress {
    pub(crate) fn stars(self) -> u32 {
        self.level.min(MOST_STARS)
    }

    /// After a step at the pieces that were `dealt` then. A try's star is taken with its first piece, and its win is
    /// counted from the level before that.
    pub(crate) fn after(self, dealt: f64, step: Step) -> Self {
        let before = if self.dealt == dealt { self.tries } else { Tries::default() };
        if before.solved {
            return self;
        }
        let tries = before.after(step);
        let counted = |from: u32| (from, from.min(MOST_STARS).saturating_add_signed(tries.stars_won()));
        let (from, level) = match step {
            Step::Helped => (self.from, self.level),
            Step::Begun => counted(self.stars()),
            Step::Solved => counted(self.from),
        };
        Self { level: level.min(MOST_STARS), from, dealt, tries }
    }
}

/// What is stored of a player's tries at one place in the finesse drill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct PlaceProgress {
    /// Those that haven't been made good.
    pub(crate) misses: u32,
}

impl PlaceProgress {
    pub(crate) fn after(self, missed: bool) -> Self {
        Self { misses: self.misses.min(MOST_MISSES).saturating_add_signed(if missed { 1 } else { -1 }) }
    }

    fn weight(self) -> f64 {
        (1 + WEIGHT_OF_MISS * self.misses.min(MOST_MISSES)).into()
    }
}

/// The index of the place to ask for. `random` is from 0 up to 1.
pub(crate) fn pick_place(places: &[PlaceProgress], random: f64) -> usize {
    let mut left = random * places.iter().map(|place| place.weight()).sum::<f64>();
    let is_picked = |place: &PlaceProgress| {
        left -= place.weight();
        left < 0.0
    };
    places.iter().position(is_picked).unwrap_or(0)
}
