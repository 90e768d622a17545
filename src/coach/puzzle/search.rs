//! An exact search for a puzzle's shortest solution. It tries the obvious moves first.

use rustc_hash::FxHashMap;

use super::{Puzzle, State};
use crate::bot::board::{WIDTH, height};
use crate::bot::job::{Job, Progress};
use crate::bot::solver::{Solver, Spent};
use crate::bot::{Board, Move, Spin};
use crate::engine::error::Error;
use crate::engine::piece::Piece;
use crate::engine::puzzle::GoalKind;

/// Positions to expand before giving up: a few seconds' worth.
pub(crate) const PATIENCE: u64 = 300_000;
/// Those of one piece of work.
const SLICE: u64 = 200;
/// The all-clear solver's steps that take as long as one of them.
const SOLVER_STEPS: u64 = 30;
/// No longer solution is looked for.
const MAX_DEPTH: usize = 30;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Solved(Vec<Move>),
    Impossible,
    /// There was too much to try.
    Unknown,
}

pub(crate) struct Search {
    puzzle: Puzzle,
    /// Each position, with the most pieces that it is known to fail with. A slice starts again from the top, and
    /// gets back to where it was by this.
    failed: FxHashMap<State, usize>,
    all_clears: Solver,
    depth: usize,
    expanded: u64,
    until: u64,
    patience: u64,
}

impl Search {
    pub(crate) fn new(puzzle: Puzzle, patience: u64) -> Self {
        let all_clears = Solver::new(puzzle.turning, puzzle.start.reserve.is_some(), 0);
        Self { puzzle, failed: FxHashMap::default(), all_clears, depth: 0, expanded: 0, until: 0, patience }
    }

    /// A solution of `depth` pieces at most, last move first.
    fn solve(&mut self, state: State, depth: usize) -> Result<Option<Vec<Move>>, Spent> {
        let Self { puzzle, failed, all_clears, .. } = self;
        if puzzle.is_met(&state) {
            return Ok(Some(Vec::new()));
        }
        if !puzzle.may_meet(&state, depth) || failed.get(&state).is_some_and(|&most| most >= depth) {
            return Ok(None);
        }
        if puzzle.goal.kind == GoalKind::AllClear {
            // Every shorter depth has failed, so it would take all of these pieces.
            let Some(lines) = lines_to_empty(state.board, depth as u32) else { return Ok(None) };
            if state != puzzle.start
                && let Some(clears) = all_clears.clears(state.board, lines, puzzle.pieces(&state))
            {
                let solution = clears?.then(|| all_clears.solution()).flatten();
                return Ok(solution.map(|moves| moves.into_iter().rev().collect()));
            }
        }
        if self.expanded >= self.until {
            return Err(Spent);
        }
        let is_hopeful = |next: &State| puzzle.is_met(next) || puzzle.may_meet(next, depth - 1);
        for (played, next) in puzzle.choices(&state, is_hopeful) {
            if let Some(mut moves) = self.solve(next, depth - 1)? {
                moves.push(played);
                return Ok(Some(moves));
            }
        }
        self.expanded += 1;
        self.failed.insert(state, depth);
        Ok(None)
    }
}

/// The rows that a board and this many pieces would fill, if their cells come out even.
fn lines_to_empty(board: Board, pieces: u32) -> Option<u32> {
    let cells = board.count() + 4 * pieces;
    Some(cells / WIDTH as u32).filter(|&lines| cells.is_multiple_of(WIDTH as u32) && lines >= board.height())
}

impl Job for Search {
    type Answer = Outcome;

    fn work(&mut self) -> Result<Progress<Outcome>, Error> {
        let (start, spent) = (self.puzzle.start, self.expanded + self.all_clears.steps() / SOLVER_STEPS);
        let pieces = self.puzzle.pieces(&start).count();
        self.until = self.expanded + SLICE;
        self.all_clears.allow(SLICE * SOLVER_STEPS);
        while spent < self.patience && self.depth <= pieces.min(MAX_DEPTH) {
            match self.solve(start, self.depth) {
                Ok(Some(moves)) => {
                    return Ok(Progress::Done(Outcome::Solved(moves.into_iter().rev().collect())));
                }
                Ok(None) => self.depth += 1,
                Err(Spent) => return Ok(Progress::Working(spent as f64 / self.patience as f64)),
            }
        }
        // An all clear is counted on filling every row, but a drawn board can have an empty one under its top.
        let floats = start.board.rows().count_ones() < start.board.height();
        let is_sure = !(floats && matches!(self.puzzle.goal.kind, GoalKind::AllClear | GoalKind::Attack));
        let is_ruled_out = is_sure && (self.depth > pieces || !self.puzzle.may_meet(&start, pieces));
        Ok(Progress::Done(if is_ruled_out { Outcome::Impossible } else { Outcome::Unknown }))
    }
}

impl Puzzle {
    pub(crate) fn outcome(&self, patience: u64) -> Outcome {
        Search::new(self.clone(), patience).finish().unwrap_or(Outcome::Unknown)
    }

    /// What is lacking, if that shows without a search: the goal's piece, or enough cells.
    pub(crate) fn flaw(&self) -> Option<&'static str> {
        let lacks = |piece| self.pieces(&self.start).all(|other| other != piece);
        match self.goal.kind {
            GoalKind::Spin if lacks(Piece::T) => Some("noT"),
            GoalKind::Quad if lacks(Piece::I) => Some("noI"),
            _ if self.may_meet(&self.start, self.pieces(&self.start).count()) => None,
            GoalKind::AllClear => Some("uneven"),
            _ => Some("tooFew"),
        }
    }

    /// The moves that lead to `wanted` positions, the most obvious first.
    pub(super) fn choices(&self, state: &State, wanted: impl Fn(&State) -> bool) -> Vec<(Move, State)> {
        let all =
            self.moves(state).into_iter().filter_map(|played| Some((played, self.after(*state, played)?)));
        let mut choices: Vec<_> = all.filter(|(_, next)| wanted(next)).collect();
        choices.sort_by_cached_key(|&(played, State { board, .. })| {
            let heights = board.0.map(height);
            let steps: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
            let is_tucked = played.spin != Spin::None || !state.board.is_plain_drop(played);
            8 * board.covered().count() + steps + 2 * board.height() + 4 * u32::from(is_tucked)
        });
        choices
    }

    /// False only if no `depth` pieces can meet the goal, by a count of cells.
    fn may_meet(&self, state: &State, depth: usize) -> bool {
        let (board, cells) = (state.board, 4 * depth as u32);
        let gaps = |row: u32| board.0.iter().map(|column| !column >> row & 1).sum::<u32>();
        let has = |piece| self.pieces(state).take(depth + 1).any(|other| other == piece);
        let most_rows = || {
            let mut sizes = [0; WIDTH + 1];
            (0..board.height()).for_each(|row| sizes[gaps(row) as usize] += 1);
            sizes[WIDTH] = cells;
            let (mut rows, mut left) = (0, cells);
            for (size, count) in (0..).zip(sizes).skip(1) {
                let taken = count.min(left / size);
                (rows, left) = (rows + taken, left - taken * size);
            }
            rows
        };
        let may_empty = || (1..=depth as u32).any(|pieces| lines_to_empty(board, pieces).is_some());
        let wanted = self.goal.count - state.done;
        depth > 0
            && match self.goal.kind {
                GoalKind::Lines => most_rows() >= wanted,
                GoalKind::Quad => has(Piece::I) && most_rows() >= 4,
                GoalKind::Spin => has(Piece::T) && most_rows() >= wanted,
                GoalKind::AllClear => may_empty(),
                GoalKind::Combo => {
                    let clears = (self.goal.count + 1).saturating_sub(state.streak.clears).max(1);
                    most_rows().min(depth as u32) >= clears
                }
                GoalKind::Attack => {
                    // A row is worth two at most, and a clear one more for back-to-back and its combo besides.
                    let (rows, pieces) = (most_rows(), depth as u32);
                    let bonus = 1 + (state.streak.clears + pieces - 1) / 2;
                    let most = rows * (1 + u32::from(has(Piece::T))) + rows.min(pieces) * bonus;
                    most >= wanted || may_empty()
                }
                GoalKind::Dig => {
                    let rows = (0..board.height()).filter(|row| state.garbage_rows >> row & 1 == 1);
                    rows.map(gaps).sum::<u32>() <= cells
                }
            }
    }
}
