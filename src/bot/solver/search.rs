//! An exact search for an all clear, which remembers its answers from one queue to the next.

use rustc_hash::FxHashMap;

use super::gaps::Gaps;
use super::pattern::Queue;
use super::tiling::{Stock, Tiling};
use crate::bot::{Move, Turning};

const MAX_KNOWN: usize = 3 << 20;

/// The search has used up its steps.
#[derive(Debug)]
pub(crate) struct Spent;

pub(crate) struct Solver {
    turning: Turning,
    hold: bool,
    max_steps: u64,
    steps: u64,
    /// The answers are forgotten at this many, which bounds the memory.
    pub(super) max_known: usize,
    known: FxHashMap<(Gaps, Queue), bool>,
    tiling: Tiling,
    /// The moves still to try, of every level of the search.
    moves: Vec<(Gaps, Queue, Move)>,
    /// The first solution that was found, last move first.
    solution: Option<Vec<Move>>,
}

impl Solver {
    pub(crate) fn new(turning: Turning, hold: bool, max_steps: u64) -> Self {
        let (known, tiling, moves) = Default::default();
        Self {
            turning,
            hold,
            max_steps,
            steps: 0,
            max_known: MAX_KNOWN,
            known,
            tiling,
            moves,
            solution: None,
        }
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps + self.tiling.steps
    }

    /// The first solution that [`solves`](Self::solves) came on, in order.
    pub(crate) fn solution(&self) -> Option<Vec<Move>> {
        self.solution.as_ref().map(|moves| moves.iter().rev().copied().collect())
    }

    /// Lets it take this many more steps. A question that it gave up goes on from what it had found out.
    pub(crate) fn allow(&mut self, steps: u64) {
        self.max_steps = self.steps() + steps;
        self.moves.clear();
    }

    /// A piece in hold counts as the queue's first.
    pub(super) fn solves(&mut self, gaps: Gaps, queue: Queue) -> Result<bool, Spent> {
        let is_first = self.solution.is_none();
        let queue = Queue::of(queue.pieces().take((gaps.pieces() + u32::from(self.hold)) as usize));
        let mut moves = Vec::new();
        let solved = self.search(gaps, queue, &mut moves)?;
        if solved && is_first {
            self.solution = Some(moves);
        }
        Ok(solved)
    }

    /// Adds to `path` the moves of a solution, as far as it had to look for them.
    fn search(&mut self, gaps: Gaps, queue: Queue, path: &mut Vec<Move>) -> Result<bool, Spent> {
        if gaps.0 == 0 {
            return Ok(true);
        }
        // With a hold, the order of the first two makes no difference.
        let other = if self.hold { queue.swapped() } else { queue };
        let key = (gaps, queue.min(other));
        if let Some(&solved) = self.known.get(&key) {
            return Ok(solved);
        }
        self.steps += 1;
        if self.steps() > self.max_steps {
            return Err(Spent);
        }
        if self.known.len() + self.tiling.known.len() > self.max_known {
            self.known.clear();
            self.tiling.known.clear();
        }

        let start = self.moves.len();
        self.add_moves(gaps, queue);
        if other != queue {
            self.add_moves(gaps, other);
        }
        self.moves[start..].sort_unstable_by_key(|(left, ..)| left.roughness());
        let mut solved = false;
        for at in start..self.moves.len() {
            let (left, rest, placed) = self.moves[at];
            solved = self.tiling.may_fill(left, Stock::of(rest.pieces())) && self.search(left, rest, path)?;
            if solved {
                path.push(placed);
                break;
            }
        }
        self.moves.truncate(start);
        self.known.insert(key, solved);
        Ok(solved)
    }

    fn add_moves(&mut self, gaps: Gaps, queue: Queue) {
        let Some((piece, rest)) = queue.split_first() else { return };
        self.turning.places(&gaps.board(), piece, |placed| {
            let left = gaps.after(placed).filter(|left| left.splits_evenly());
            self.moves.extend(left.map(|left| (left, rest, placed)));
        });
    }
}
