//! The habit that a player should work on, over the reviews of some games.

use serde::Deserialize;

/// A habit that costs a smaller share of the pieces played isn't worth naming.
const NOTABLE: f64 = 0.02;

/// What one game's review found.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct ReviewCosts {
    pub(crate) pieces: u32,
    /// Each habit's name, and what it cost in pieces.
    pub(crate) costs: Vec<(String, u32)>,
}

/// The habit that cost most over all the reviews, if it is worth naming. Of equals, it is the first. Finesse counts
/// only for a player who played `by_keys`.
pub(crate) fn costliest(reviews: &[ReviewCosts], by_keys: bool) -> Option<&str> {
    let all = || reviews.iter().flat_map(|review| &review.costs);
    let cost =
        |habit: &str| all().filter(|(name, _)| name == habit).map(|&(_, cost)| u64::from(cost)).sum::<u64>();
    let habits = all().map(|(habit, _)| habit.as_str()).filter(|&habit| by_keys || habit != "finesse");
    let pieces: f64 = reviews.iter().map(|review| f64::from(review.pieces)).sum();
    habits.rev().max_by_key(|habit| cost(habit)).filter(|habit| cost(habit) as f64 > NOTABLE * pieces)
}
