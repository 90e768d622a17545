//! All clears of up to six rows: a solution for a known queue, and the chance over a pattern of queues.

mod chase;
mod drawing;
mod gaps;
mod pattern;
mod search;
mod tiling;

pub use chase::Chase;
use gaps::{Gaps, ROWS};
use pattern::Queue;
#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
pub use pattern::check_pattern;
pub(crate) use search::{Solver, Spent};

use crate::bot::{Board, Move, Situation, Turning};
use crate::engine::error::{Error, ErrorKind, within};
use crate::engine::field::Field;
use crate::engine::notation::write_board;
use crate::engine::piece::Piece;

/// Steps for a query, and for the pieces in sight in a game. A step takes about a third of a microsecond.
const QUERY_STEPS: u64 = 100_000_000;
const SIGHT_STEPS: u64 = 300_000;
const USUAL_LINES: u32 = 4;

/// How many of a pattern's queues clear a board in exactly `lines` rows.
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    pub board: &'a str,
    pub queues: &'a str,
    /// If absent, it is the height that the board states, or else four.
    pub lines: Option<u32>,
    pub hold: bool,
    pub half_turns: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Chance {
    pub solved: usize,
    pub all: usize,
    /// One queue that is solved, and how.
    pub solution: Option<Solution>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Solution {
    pub queue: String,
    pub moves: Vec<Move>,
    /// The board with every piece in it and no row cleared, top row first.
    pub picture: String,
}

fn too_large(why: &str) -> Error {
    let message = format!("the query is too large: {why}; give fewer queues, fewer lines or a fuller board");
    Error::new(ErrorKind::TooLarge, message)
}

impl Query<'_> {
    /// # Errors
    /// The query makes no sense, or is too large to finish; the message says why.
    pub fn solve(self) -> Result<Chance, Error> {
        self.solve_in(QUERY_STEPS)
    }

    pub(crate) fn solve_in(self, steps: u64) -> Result<Chance, Error> {
        let (field, gaps) = self.start()?;
        let queues = pattern::queues(self.queues, gaps.pieces() + u32::from(self.hold))?;
        if let Some(short) = queues.iter().find(|queue| queue.len() < gaps.pieces()) {
            let (has, needs) = (short.len(), gaps.pieces());
            return Err(Error::invalid(format!(
                "queues has only {has} of the {needs} pieces that the board needs"
            )));
        }
        let turning = Turning { half_turns: self.half_turns, ..Turning::default() };
        let mut solver = Solver::new(turning, self.hold, steps);
        let (mut solved, mut first) = (0, None);
        for (done, &queue) in queues.iter().enumerate() {
            let given_up = |Spent| {
                too_large(&format!(
                    "the solver reached its limit of work in number {} of {} queues",
                    done + 1,
                    queues.len()
                ))
            };
            if solver.solves(gaps, queue).map_err(given_up)? {
                solved += 1;
                first.get_or_insert(queue);
            }
        }
        let solution = first.zip(solver.solution()).map(|(queue, moves)| Solution {
            queue: queue.pieces().map(Piece::name).collect(),
            picture: picture(&field, &moves),
            moves,
        });
        Ok(Chance { solved, all: queues.len(), solution })
    }

    /// Full rows count among the lines, and are cleared first.
    fn start(self) -> Result<(Field, Gaps), Error> {
        let (mut field, stated) = drawing::read(self.board)?;
        let (lines, height) = (self.lines.or(stated).unwrap_or(USUAL_LINES), field.height());
        within("lines", lines, 1, ROWS)?;
        if height > lines as usize {
            return Err(Error::invalid(format!("board is {height} rows high, and lines is only {lines}")));
        }
        let full = field.clear_full_rows().count_ones();
        let gaps = Gaps::of(Board::of(&field), lines - full);
        match gaps.0.count_ones() {
            0 => Err(Error::invalid("board is full already, and leaves nothing to solve")),
            cells if cells.is_multiple_of(4) => Ok((field, gaps)),
            cells => Err(Error::invalid(format!(
                "board has {cells} empty cells in {lines} lines, and pieces fill four at a time"
            ))),
        }
    }
}

impl Solver {
    /// Whether `pieces` clear a board in just `lines` rows. `None` if that is more rows than it can take.
    pub(crate) fn clears(
        &mut self,
        board: Board,
        lines: u32,
        pieces: impl Iterator<Item = Piece>,
    ) -> Option<Result<bool, Spent>> {
        (lines <= ROWS).then(|| self.solves(Gaps::of(board, lines), Queue::of(pieces)))
    }
}

/// The gaps of each height that at most `pieces` could fill, lowest first.
fn targets(board: Board, pieces: u32) -> impl Iterator<Item = Gaps> {
    let heights = (board.height().max(1)..=ROWS).map(move |lines| Gaps::of(board, lines));
    heights.filter(move |gaps| gaps.0.count_ones().is_multiple_of(4) && gaps.pieces() <= pieces)
}

/// The shortest all clear with the pieces in sight, if there is one.
pub(crate) fn all_clear(situation: &Situation) -> Option<Vec<Move>> {
    all_clear_within(situation, situation.in_sight())
}

/// The same, if it takes no more than so many pieces. The long ones are by far the slowest to rule out.
pub(crate) fn all_clear_within(situation: &Situation, pieces: u32) -> Option<Vec<Move>> {
    targets(situation.board, pieces.min(situation.in_sight())).find_map(|gaps| {
        let mut solver = Solver::new(situation.turning, true, SIGHT_STEPS);
        // The first move is found apart, since the piece may have been moved, or the hold used.
        let first = situation.moves().into_iter().find(|&first| {
            let rest = Queue::after(situation, first);
            gaps.after(first).is_some_and(|left| solver.solves(left, rest).unwrap_or(false))
        })?;
        Some([vec![first], solver.solution()?].concat())
    })
}

/// Whether `first` is the first move of [`all_clear`].
pub(crate) fn begins_all_clear(situation: &Situation, first: Move) -> bool {
    // Nearly always the move leads to none, and one move is far quicker to rule out than all of them.
    let may_lead_to = |left| {
        let mut solver = Solver::new(situation.turning, true, SIGHT_STEPS);
        solver.solves(left, Queue::after(situation, first)).unwrap_or(true)
    };
    targets(situation.board, situation.in_sight()).filter_map(|gaps| gaps.after(first)).any(may_lead_to)
        && all_clear(situation).is_some_and(|moves| moves[0] == first)
}

/// Draws each move in the rows that it would have had with none cleared.
pub(crate) fn picture(field: &Field, moves: &[Move]) -> String {
    let mut whole = *field;
    for placed in moves {
        let open: Vec<_> = (0..ROWS as i8).filter(|&y| !whole.is_full(y as usize)).collect();
        whole.place(placed.cells().map(|(x, y)| (x, open[y as usize])), placed.piece);
    }
    write_board(&whole)
}
