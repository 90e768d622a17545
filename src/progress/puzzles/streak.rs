//! How many days in a row a player has solved the day's puzzle.

use crate::engine::day::Day;

/// The days in a row up to `day`. A streak isn't broken until a whole day has gone by unsolved.
pub(crate) fn streak(solved: &[Day], day: Day) -> usize {
    let last = if solved.contains(&day) { Some(day) } else { day.previous() };
    std::iter::successors(last, |day| day.previous()).take_while(|day| solved.contains(day)).count()
}
