//! Works out a player's progress from their stored games and tries: bests, medals, ratings, streaks and advice. The
//! page shows these answers and never works one out itself, so two screens can't disagree.
//!
//! Nothing here stores anything, reads a clock or draws a random number. The caller passes those in.

pub(crate) mod achievements;
pub(crate) mod advice;
pub(crate) mod best;
pub(crate) mod club;
pub(crate) mod drills;
pub(crate) mod failure;
pub(crate) mod habits;
pub(crate) mod ladder;
pub(crate) mod medals;
pub(crate) mod next_step;
pub(crate) mod puzzles;
pub(crate) mod sets;
pub(crate) mod splits;
pub(crate) mod trend;
pub(crate) mod tries;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
