//! A player's mistakes as puzzles. Each has a goal that the coach's move meets, and that is out of reach after
//! the move that was played.

use std::cmp::Reverse;

use super::Puzzle;
use super::search::Outcome;
use crate::bot::Move;
use crate::bot::job::{Job, Progress};
use crate::coach::history::{History, Reading, Turn};
use crate::coach::mistakes::Reason;
use crate::coach::report::moves::in_buffer;
use crate::engine::error::Error;
use crate::engine::piece::{Cells, Piece};
use crate::engine::puzzle::{GoalKind, PuzzleGoal};
use crate::engine::scoring::Spin;

/// Of one game, the costliest first.
const MOST_PUZZLES: usize = 3;
const MOST_TRIED: usize = 12;
const PIECES: std::ops::RangeInclusive<usize> = 2..=5;
/// A higher stack leaves no room to think in.
const MAX_HEIGHT: u32 = 15;
const PATIENCE: u64 = 5000;

#[derive(serde::Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Lapse {
    pub(crate) index: usize,
    pub(crate) reason: &'static str,
    /// As [`Puzzle::written`] has it.
    pub(crate) puzzle: String,
}

/// A mistake that a review has marked, with the first move of its better line.
#[derive(serde::Deserialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub struct MarkedMistake {
    index: usize,
    reason: Reason,
    cost: u32,
    piece: Piece,
    /// `[column, row]` in the cell buffer.
    #[cfg_attr(feature = "worker", tsify(type = "[number, number][]"))]
    cells: Cells,
    spin: Spin,
}

pub(crate) struct Lapses {
    reading: Reading,
    history: Option<History>,
    mistakes: Vec<MarkedMistake>,
    /// What is still to try, last first: a mistake, and how many pieces its puzzle has.
    tries: Vec<(usize, usize)>,
    found: Vec<Lapse>,
}

impl Lapses {
    /// It takes the mistakes from a review of the replay, so that no move is judged a second time.
    pub(crate) fn new(replay: &[u8], mut mistakes: Vec<MarkedMistake>) -> Result<Self, Error> {
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        let costliest = 0..mistakes.len().min(MOST_TRIED);
        let tries = costliest.flat_map(|at| PIECES.map(move |pieces| (at, pieces))).rev().collect();
        Ok(Self { reading: Reading::new(replay)?, history: None, mistakes, tries, found: Vec::new() })
    }
}

impl Job for Lapses {
    type Answer = Vec<Lapse>;

    fn work(&mut self) -> Result<Progress<Vec<Lapse>>, Error> {
        let Some(History { turns, .. }) = &self.history else {
            match self.reading.work()? {
                Progress::Working(share) => return Ok(Progress::Working(share / 2.0)),
                Progress::Done(history) => self.history = Some(history),
            }
            return Ok(Progress::Working(0.5));
        };
        let Some((at, pieces)) = self.tries.pop().filter(|_| self.found.len() < MOST_PUZZLES) else {
            return Ok(Progress::Done(std::mem::take(&mut self.found)));
        };
        let mistake = &self.mistakes[at];
        if let Some(puzzle) = turns.get(mistake.index).and_then(|turn| puzzle_of(turn, mistake, pieces)) {
            self.found.push(Lapse { index: mistake.index, reason: mistake.reason.name(), puzzle });
            self.tries.retain(|&(other, _)| other != at);
        }
        Ok(Progress::Working(0.5))
    }
}

fn puzzle_of(Turn { before, played, .. }: &Turn, mistake: &MarkedMistake, count: usize) -> Option<String> {
    // Rows are counted from the other end, so the same step leads back out of the buffer.
    let better = Move::covering(mistake.piece, mistake.cells.map(in_buffer), mistake.spin)?;
    let situation = &before.situation;
    // The held piece second, which leaves the same choices.
    let (first, rest) = situation.queue.split_first().filter(|_| situation.board.height() <= MAX_HEIGHT)?;
    let pieces: Vec<_> =
        [first].into_iter().chain(&situation.hold).chain(rest).copied().take(count).collect();
    let own = match mistake.reason {
        Reason::SpinSpoilt => &[(GoalKind::Spin, 3), (GoalKind::Spin, 2), (GoalKind::Spin, 1)][..],
        Reason::QuadReady | Reason::Well => &[(GoalKind::Quad, 1)],
        _ => &[],
    };
    let lines = (1..=4).map(|count| (GoalKind::Lines, count));
    own.iter().copied().chain(lines).find_map(|(kind, count)| {
        let puzzle = Puzzle::new(&before.field, &pieces, PuzzleGoal { kind, count });
        let Outcome::Solved(rest) = puzzle.following(better)?.outcome(PATIENCE) else { return None };
        let with_any_turn = Puzzle { turning: situation.turning, ..puzzle.clone() };
        let fails = with_any_turn.following(*played)?.outcome(PATIENCE) == Outcome::Impossible;
        // The move may have needed a half turn, or another rotation system.
        (fails && puzzle.moves(&puzzle.start).contains(&better))
            .then(|| puzzle.written(&before.field, &[&[better], &rest[..]].concat()))
    })
}
