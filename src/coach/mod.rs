//! The coach: reviews, hints and the all-clear solver. `docs/coach.md` is the manual.

mod advice;
pub(crate) mod attempt;
mod highlights;
mod hindsight;
pub(crate) mod hint;
pub(crate) mod history;
mod mistakes;
mod pace;
pub(crate) mod report;
pub(crate) mod review;
mod solver;
mod style;

#[cfg(not(target_arch = "wasm32"))]
pub mod exam;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use report::review_json;
pub use solver::{Chance, Query, Solution};
pub use style::Style;
