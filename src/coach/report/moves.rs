//! Answers about single moves.

use serde::Serialize;

use crate::bot::board::WIDTH;
use crate::bot::solver;
use crate::bot::{Board, Move};
use crate::coach::attempt;
use crate::coach::hindsight::gaps_made;
use crate::coach::hint::{self, Point};
use crate::coach::history::{self, History, Position};
use crate::coach::mistakes::Excuse;
use crate::data::Key;
use crate::engine::kicks::Rotation;
use crate::engine::notation::write_board;
use crate::engine::piece::Piece;
use crate::engine::rules::Rules;
use crate::engine::scoring::Spin;

pub(in crate::coach) fn in_buffer((x, y): (i8, i8)) -> (i8, i8) {
    (x, Rules::MODERN.height() as i8 - 1 - y)
}

/// A piece, and the cells that it is put on.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Placement {
    piece: Piece,
    /// `[column, row]` in the cell buffer, whose floor is row 22.
    cells: Vec<(i8, i8)>,
}

impl From<Move> for Placement {
    fn from(placed: Move) -> Self {
        Self { piece: placed.piece, cells: placed.cells().map(in_buffer).into() }
    }
}

/// A position, and a move made in it.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    /// As the option of that name.
    board: String,
    /// It begins with the piece in play.
    queue: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hold: Option<Piece>,
    /// Rows of garbage that are yet to rise.
    waiting: u32,
    #[serde(flatten)]
    placement: Placement,
    /// The empty cells that the move puts under a roof.
    covers: Vec<(i8, i8)>,
    /// How many rows the move clears.
    lines: u32,
    spin: Spin,
    all_clear: bool,
    /// @experimental The rows of attack that it makes by the game's table.
    attack: u8,
}

impl Frame {
    fn of(Position { situation, field, .. }: &Position, placed: Move) -> Self {
        let Board(gaps) = gaps_made(situation.board, placed);
        let in_column = |x: usize| (0..32).filter(move |&y| gaps[x] >> y & 1 == 1).map(move |y| (x as i8, y));
        let mut board = situation.board;
        let lines = board.lock(placed).into();
        Self {
            board: write_board(field),
            queue: situation.queue.iter().map(|piece| piece.name()).collect(),
            hold: situation.hold,
            waiting: situation.waiting,
            placement: placed.into(),
            covers: (0..WIDTH).flat_map(in_column).map(in_buffer).collect(),
            lines,
            spin: placed.spin,
            all_clear: board.is_empty(),
            attack: situation.clone().lock(placed).map_or(0, |clear| clear.attack),
        }
    }

    /// A frame for each of some moves, played one after another.
    pub(super) fn line(from: &Position, moves: &[Move]) -> Vec<Self> {
        let mut position = from.clone();
        let play = |&placed: &Move| {
            let frame = Self::of(&position, placed);
            position.situation.play(placed);
            position.situation.waiting = position.situation.waiting.saturating_sub(frame.attack.into());
            position.field.place(placed.cells(), placed.piece);
            position.field.clear_full_rows();
            frame
        };
        moves.iter().map(play).collect()
    }
}

/// One piece of a game, as it was played.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Turn {
    #[serde(flatten)]
    frame: Frame,
    /// When the piece came in.
    time: u32,
    /// How long it took.
    millis: u32,
    /// The rows in use after it.
    height: u32,
    /// The rows with a gap after it.
    buried: u32,
    /// Why its gaps may be no mistake.
    #[serde(skip_serializing_if = "Option::is_none")]
    excuse: Option<Excuse>,
    /// It topped out.
    fatal: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Turns {
    rotation: Rotation,
    turns: Vec<Turn>,
}

impl From<&History> for Turns {
    fn from(History { turns, game, .. }: &History) -> Self {
        let turn = |(index, &history::Turn { ref before, played, millis, fatal, .. })| {
            let mut board = before.situation.board;
            board.lock(played);
            let (height, buried) = (board.height(), board.covered().rows().count_ones());
            let excuse = Excuse::of(&turns[index..]);
            Turn {
                frame: Frame::of(before, played),
                time: before.time,
                millis,
                height,
                buried,
                excuse,
                fatal,
            }
        };
        Self { rotation: game.options().rotation, turns: turns.iter().enumerate().map(turn).collect() }
    }
}

/// The best move for the piece in play.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Hint {
    #[serde(flatten)]
    placement: Placement,
    hold: bool,
    keys: Vec<Key>,
    reason: Point,
    /// The rows of the clear, or the pieces until the all clear or until a short gap is mended.
    count: usize,
}

impl From<hint::Hint> for Hint {
    fn from(hint::Hint { best, hold, steps, point: (reason, count) }: hint::Hint) -> Self {
        Self { placement: best.into(), hold, keys: Key::all(hold, &steps), reason, count }
    }
}

/// The all clear that the pieces in sight make.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct AllClear {
    pub(crate) pieces: usize,
    pub(crate) picture: String,
}

/// How another try at a position compares with the coach's move.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(tag = "grade", rename_all = "camelCase")]
pub(crate) enum Verdict {
    Best,
    Good,
    Poor { reason: String },
}

impl From<attempt::Verdict> for Verdict {
    fn from(verdict: attempt::Verdict) -> Self {
        match verdict {
            attempt::Verdict::Best => Self::Best,
            attempt::Verdict::Good => Self::Good,
            attempt::Verdict::Poor(reason) => Self::Poor { reason: reason.into() },
        }
    }
}

/// How many of some queues make an all clear.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Chance {
    solved: usize,
    all: usize,
    /// The first queue that is solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<Solution>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
struct Solution {
    queue: String,
    /// The board with every piece in it, and no row cleared.
    picture: String,
    moves: Vec<Placement>,
}

impl From<solver::Chance> for Chance {
    fn from(solver::Chance { solved, all, solution }: solver::Chance) -> Self {
        let solution = solution.map(|solver::Solution { queue, picture, moves }| Solution {
            queue,
            picture,
            moves: moves.into_iter().map(Placement::from).collect(),
        });
        Self { solved, all, solution }
    }
}
