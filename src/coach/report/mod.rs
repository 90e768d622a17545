//! The coach's answers as plain data. Cells are a column and a row of the cell buffer, whose floor is row 22.

pub(crate) mod bulletin;
mod habits;
pub(crate) mod moves;
pub(crate) mod puzzles;
pub(crate) mod review;

use super::review::Review;
use super::style::Style;
use crate::bot::job::Job;
use crate::data::to_json;
use crate::engine::error::Error;

/// A game's review, as `fourfall review` prints it.
///
/// # Errors
/// The replay is damaged, or has rules that the coach doesn't know.
pub fn review_json(replay: &[u8], style: Option<Style>) -> Result<String, Error> {
    Ok(to_json(&review::Review::from(&Review::new(replay, style)?.finish()?)))
}
