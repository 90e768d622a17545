//! The ladder of opponents. A weak one is slow and short-sighted, but never picks a move at random.

use super::job::Strategy;
use super::search::Budget;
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
];

impl Level {
    /// By the option `opponent`, which has been checked.
    pub(super) fn of(opponent: u32) -> &'static Self {
        &LEVELS[LADDER.iter().position(|&each| each == opponent).unwrap_or(0)]
    }

    const fn new(pace: u32, weights: &'static Weights, nodes: u32, depth: usize) -> Self {
        Self { pace, strategy: Strategy { weights, budget: Budget { nodes, depth }, drops_only: false } }
    }

    /// It sees only the piece in play, and only drops it.
    const fn dropper(pace: u32, weights: &'static Weights) -> Self {
        let mut level = Self::new(pace, weights, 0, 1);
        level.strategy.drops_only = true;
        level
    }
}

/// How hard an opponent thinks, in thousandths of the strongest.
#[cfg(feature = "server")]
pub(crate) fn effort(opponent: u32) -> u32 {
    let placements_a_second = |level: &Level| level.strategy.budget.nodes * 1000 / level.pace;
    1000 * placements_a_second(Level::of(opponent)) / placements_a_second(&LEVELS[LEVELS.len() - 1])
}

/// Each `opponent` from the weakest, with its rows of attack a minute over games of its own of three minutes.
#[cfg(not(target_arch = "wasm32"))]
pub fn attack_rates(seeds: std::ops::Range<u32>) -> impl Iterator<Item = (u32, f64)> {
    use super::opponent::decide;
    use super::route::tap;
    use crate::{Game, Mode, Options, Status};

    LADDER.into_iter().map(move |opponent| {
        let (mut attack, mut millis) = (0, 0);
        for seed in seeds.clone() {
            let mut game = Game::new(Options::new(Mode::Versus, seed)).expect("the usual options");
            while game.status() == Status::Playing && game.time() < 180_000 {
                decide(&game, opponent).into_iter().for_each(|(time, action)| tap(&mut game, action, time));
            }
            (attack, millis) = (attack + game.take_attack(), millis + game.time());
        }
        (opponent, f64::from(attack) * 60_000.0 / f64::from(millis))
    })
}
