//! A player's rating at puzzles, by Elo's system.

use serde::{Deserialize, Serialize};

use crate::progress::tries::{Step, Tries};

const FIRST_RATING: f64 = 600.0;
const LEAST_RATING: f64 = 300.0;

/// What is stored of a player's first try at a rated puzzle. Later tries change nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct RatedTry {
    /// The puzzle's id. The entry is stored under it, and not with it.
    #[serde(skip_serializing_if = "always")]
    pub(crate) id: u32,
    /// The puzzle's rating then. An entry without one counts for nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rating: Option<f64>,
    /// It was solved at once, with no help.
    pub(crate) solved: bool,
    /// An entry of release 2 has none, and is settled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tries: Option<Tries>,
    /// When it began, in ms since 1970.
    pub(crate) at: f64,
}

fn always(_: &u32) -> bool {
    true
}

impl RatedTry {
    /// The entry after a step at a puzzle of that `rating`. `None` if the stored one stays as it is.
    pub(crate) fn after(stored: Option<Self>, rating: u32, step: Step, now: f64) -> Option<Self> {
        let first = stored.unwrap_or(Self { tries: Some(Tries::default()), at: now, ..Self::default() });
        let tries = first.tries?.after(step);
        Some(Self { rating: Some(rating.into()), solved: tries.is_clean(), tries: Some(tries), ..first })
    }
}

/// The tries count in the order that they were played, so that two devices' tries add up.
pub(crate) fn rating_of(tries: &[RatedTry]) -> u32 {
    let mut in_order: Vec<_> =
        tries.iter().filter_map(|first| Some((first.at, first.rating?, first.solved))).collect();
    in_order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let step = |own: f64, (index, (_, rating, solved)): (usize, (f64, f64, bool))| {
        let expected = 1.0 / (1.0 + 10_f64.powf((rating - own) / 400.0));
        // The first results move it most, to find the player's level soon.
        let weight = (160.0 - 8.0 * index as f64).max(32.0);
        (own + weight * (f64::from(u8::from(solved)) - expected)).max(LEAST_RATING)
    };
    in_order.into_iter().enumerate().fold(FIRST_RATING, step).round() as u32
}
