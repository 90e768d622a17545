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
mod solver;
mod style;

#[cfg(not(target_arch = "wasm32"))]
pub mod exam;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub use puzzle::collection::collection;
pub use report::review_json;
#[cfg(fuzzing)]
pub use solver::check_pattern;
pub use solver::{Chance, Chase, Query, Solution};
pub use style::Style;
