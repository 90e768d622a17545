//! The ladder of opponents. A weak one is slow and short-sighted, but never picks a move at random.

use super::search::Budget;
use super::strategy::Strategy;
use super::weights::Weights;
use crate::engine::mode::LADDER;

pub(super) struct Level {
    /// Milliseconds from a piece's spawn to its lock.
    pub(super) pace: u32,
    pub(super) strategy: Strategy,
}

/// In the order of [`LADDER`].
const LEVELS: [Level; LADDER.len()] = [
    Level::dropper(2000, &Weights::NOVICE),
    Level::dropper(1600, &Weights::CLEARING),
    Level::new(2400, &Weights::QUADS, 0, 1),
    Level::new(1700, &Weights::QUADS, 0, 1),
    Level::new(1400, &Weights::ATTACK, 200, 2),
    Level::new(1150, &Weights::ATTACK, 600, 3),
    Level::new(900, &Weights::ATTACK, 1500, 4),
    Level::new(735, &Weights::ATTACK, 5000, 5),
    Level::new(550, &Weights::ATTACK, 15_000, 5),
    Level::new(333, &Weights::ATTACK, 150_000, 6),
    Level { pace: 333, strategy: Strategy::Duel(300_000) },
];

impl Level {
    /// By the option `opponent`, which has been checked.
    pub(super) fn of(opponent: u32) -> &'static Self {
        &LEVELS[LADDER.iter().position(|&each| each == opponent).unwrap_or(0)]
    }

    const fn new(pace: u32, weights: &'static Weights, nodes: u32, depth: usize) -> Self {
        Self { pace, strategy: Strategy::Beam(weights, Budget { nodes, depth }) }
    }

    const fn dropper(pace: u32, weights: &'static Weights) -> Self {
        Self { pace, strategy: Strategy::Drops(weights) }
    }
}

/// How hard an opponent thinks under the rule `botPace`, in thousandths of a Master at its own pace.
#[cfg(feature = "server")]
pub(crate) fn effort(opponent: u32, bot_pace: u32) -> u32 {
    const MASTER: u32 = 5;
    let (level, master) = (Level::of(opponent), Level::of(MASTER));
    let a_second = |level: &Level, pace| u64::from(level.strategy.nodes() * 1000 / pace);
    let pace = if bot_pace == 0 { level.pace } else { bot_pace };
    (1000 * a_second(level, pace) / a_second(master, master.pace)) as u32
}
