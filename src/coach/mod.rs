//! The coach: reviews, hints, the all-clear solver and puzzles. `docs/coach.md` is the manual.

mod advice;
pub(crate) mod attempt;
mod cost;
pub(crate) mod exchange;
mod hindsight;
pub(crate) mod hint;
pub(crate) mod history;
mod ideas;
mod mistakes;
mod openers;
mod pace;
mod praise;
pub(crate) mod puzzle;
mod remedy;
pub(crate) mod report;
pub(crate) mod review;
mod setups;
mod style;

#[cfg(not(target_arch = "wasm32"))]
pub mod exam;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(fuzzing)]
pub use crate::bot::solver::check_pattern;
pub use crate::bot::solver::{Chance, Query, Solution};
#[cfg(not(target_arch = "wasm32"))]
pub use puzzle::collection::collection;
pub use report::review_json;
pub use style::Style;
