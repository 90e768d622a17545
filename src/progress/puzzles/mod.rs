//! Puzzles: how one is written, which comes next, and what a player's tries at them add up to.

pub(crate) mod collection;
pub(crate) mod format;
pub(crate) mod rating;
pub(crate) mod repetition;
pub(crate) mod streak;
