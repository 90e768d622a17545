//! How a game stood at each quarter of the way to its goal.

use super::rules::Goal;

/// In a race, the time at which each quarter of the rows was done. Against the clock, the score after the last
/// piece that locked in each quarter of the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Quarters([u64; 4]);

impl Quarters {
    /// Where each quarter of so many rows or ms ends.
    pub(crate) fn marks(goal: u32) -> [u32; 4] {
        [1, 2, 3, 4].map(|quarters| (u64::from(goal) * quarters).div_ceil(4) as u32)
    }

    /// Notes a lock, before which `done` of the goal had been done. It is the last so far in every quarter that
    /// hadn't ended by then.
    pub(crate) fn note(&mut self, goal: Goal, done: u32, time: u32, score: u64) {
        let (goal, done, value) = match goal {
            Goal::Lines(rows) | Goal::GarbageRows(rows) => (rows, done, time.into()),
            Goal::Millis(limit) => (limit, time, score),
            Goal::None | Goal::Puzzle(_) => return,
        };
        for (quarter, mark) in self.0.iter_mut().zip(Self::marks(goal)) {
            if done < mark {
                *quarter = value;
            }
        }
    }

    /// Only those of the quarters that have ended are final.
    pub(crate) fn values(self) -> [u64; 4] {
        self.0
    }
}
