//! Playing for an all clear that needs pieces beyond the previews: each first move is tried against the orders
//! that the bag can deal, and the one that has failed least is tried next.

use std::cmp::Reverse;

use super::gaps::Gaps;
use super::pattern::Queue;
use super::{Solver, targets};
use crate::bot::{Bag, Move, Situation, Turning};
use crate::engine::piece::Piece;

/// The most pieces that an all clear is planned with: four rows, from the last piece of another.
const REACH: u32 = 11;
/// Orders of the bag that a move is tried against.
const FUTURES: usize = 30;
/// Steps after which a queue counts as unsolved. Most that have a solution show it far sooner.
const PATIENCE: u64 = 4000;
/// The least chance that is played for.
const WORTHWHILE: f32 = 0.3;
/// A larger table of answers takes a whole move's time to grow.
const MAX_KNOWN: usize = 200_000;

/// A first move, and how it has fared.
struct Runner {
    first: Move,
    left: Gaps,
    in_sight: Queue,
    solved: usize,
    failed: usize,
}

impl Runner {
    fn tried(&self) -> usize {
        self.solved + self.failed
    }

    /// Until it has met every future, one more failure is assumed.
    fn chance(&self, futures: usize) -> f32 {
        self.solved as f32 / (self.tried() + 1).min(futures) as f32
    }
}

pub struct Chase {
    /// What it learns holds for later positions too.
    solver: Solver,
    situation: Situation,
    bag: Option<Bag>,
    /// The heights still to try, lowest last.
    targets: Vec<Gaps>,
    futures: Vec<Vec<Piece>>,
    runners: Vec<Runner>,
}

impl Chase {
    pub fn new(turning: Turning) -> Self {
        let (situation, targets, futures, runners) = Default::default();
        let mut solver = Solver::new(turning, true, 0);
        solver.max_known = MAX_KNOWN;
        Self { solver, situation, bag: None, targets, futures, runners }
    }

    /// Starts on a position. Without the bag, it looks only for an all clear that is in sight.
    pub fn consider(&mut self, situation: &Situation, bag: Option<Bag>) {
        (self.situation, self.bag) = (situation.clone(), bag);
        let reach = if bag.is_some() { REACH } else { situation.in_sight() };
        self.targets = targets(situation.board, reach).collect();
        self.targets.reverse();
        self.runners.clear();
    }

    /// Drops the position, so that the chase is over and has no moves.
    pub(crate) fn give_up(&mut self) {
        self.targets.clear();
        self.runners.clear();
    }

    /// The solver's steps, over all positions so far.
    pub(crate) fn steps(&self) -> u64 {
        self.solver.steps()
    }

    /// Tries one move against one future. Returns whether the chase is over.
    pub fn advance(&mut self) -> bool {
        let futures = self.futures.len();
        let done = self.runners.iter().filter(|runner| runner.tried() == futures);
        let allowed = done
            .fold(((1.0 - WORTHWHILE) * futures as f32) as usize, |least, runner| least.min(runner.failed));
        let running =
            self.runners.iter_mut().filter(|runner| runner.tried() < futures && runner.failed <= allowed);
        let Some(runner) = running.min_by_key(|runner| (runner.failed, Reverse(runner.solved))) else {
            return !self.likeliest().is_empty() || !self.aim_higher();
        };
        let queue = Queue::of(runner.in_sight.pieces().chain(self.futures[runner.tried()].iter().copied()));
        self.solver.allow(PATIENCE);
        match self.solver.solves(runner.left, queue) {
            Ok(true) => runner.solved += 1,
            _ => runner.failed += 1,
        }
        false
    }

    /// The first moves with the best chance so far, if that is worth playing for.
    pub fn likeliest(&self) -> Vec<Move> {
        let chance = |runner: &Runner| runner.chance(self.futures.len());
        let best = self.runners.iter().map(chance).fold(WORTHWHILE, f32::max);
        self.runners.iter().filter(|runner| chance(runner) >= best).map(|runner| runner.first).collect()
    }

    /// Goes on to the next height, if there is one.
    fn aim_higher(&mut self) -> bool {
        let Some(gaps) = self.targets.pop() else { return false };
        let runner = |first| {
            let left = gaps.after(first).filter(|left| left.splits_evenly())?;
            Some(Runner { first, left, in_sight: Queue::after(&self.situation, first), solved: 0, failed: 0 })
        };
        self.runners = self.situation.moves().into_iter().filter_map(runner).collect();
        self.runners.sort_by_key(|runner| runner.left.roughness());
        // With the hold, one piece more than is placed can be of use.
        let in_sight = self.runners.first().map_or(0, |runner| runner.in_sight.len());
        let unseen = gaps.pieces().saturating_sub(in_sight) as usize;
        self.futures = self.bag.map_or_else(|| vec![Vec::new()], |bag| bag.futures(unseen, FUTURES));
        true
    }
}
