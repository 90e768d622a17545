//! Puzzles: solving one, building an opener, and making new ones from self-play or from a player's mistakes.

pub(crate) mod blame;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod collection;
pub(crate) mod drill;
pub(crate) mod lapses;
pub(crate) mod opener;
pub(crate) mod search;
mod written;

use crate::bot::board::{WIDTH, below, height};
use crate::bot::{Board, Move, Situation, Turning};
use crate::engine::attack::AttackTable;
use crate::engine::field::Field;
use crate::engine::game::Game;
use crate::engine::piece::{Cells, Piece};
use crate::engine::puzzle::{GoalKind, PuzzleGoal};
use crate::engine::rules::{Goal, Gravity, Rules, Spins};
use crate::engine::scoring::Streak;

/// A puzzle between two pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct State {
    board: Board,
    garbage_rows: u32,
    /// With a hold, the next move is of this or of the queue's first, whichever of the two is the held one.
    reserve: Option<Piece>,
    /// Pieces taken from the queue.
    taken: usize,
    streak: Streak,
    done: u32,
}

#[derive(Clone)]
pub(crate) struct Puzzle {
    goal: PuzzleGoal,
    queue: Vec<Piece>,
    turning: Turning,
    /// The well's height.
    rows: u8,
    start: State,
    /// The moves that are left to a piece that is already in play.
    firsts: Option<Vec<Move>>,
}

impl Puzzle {
    /// With a hold, and with only those turns that every device has.
    fn new(field: &Field, pieces: &[Piece], goal: PuzzleGoal) -> Self {
        let start = State {
            board: Board::of(field),
            garbage_rows: field.garbage_rows() as u32,
            reserve: pieces.first().copied(),
            taken: 1,
            streak: Streak::default(),
            done: 0,
        };
        Self {
            goal,
            queue: pieces.into(),
            turning: Turning::default(),
            rows: Rules::MODERN.rows,
            start,
            firsts: None,
        }
    }

    /// What is left of a game. `None` if it has ended, is no puzzle, or has rules that the search doesn't know.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let Rules { goal: Goal::Puzzle(goal), width, rows, spins: Spins::T, garbage_every: 0, hold, .. } =
            game.rules
        else {
            return None;
        };
        let is_known =
            usize::from(width) == WIDTH && rows <= Rules::MODERN.rows && game.rules.gravity == Gravity::None;
        let attacks_as_usual = game.rules.attack == AttackTable::Standard && game.rules.margin_time == 0;
        let is_known = is_known && (attacks_as_usual || goal.kind != GoalKind::Attack);
        let mut situation = is_known.then(|| Situation::of(game))??;
        situation.queue.truncate(1);
        situation.queue.extend(game.position.dealer.upcoming().map(|dealt| dealt.piece));
        let pieces: Vec<_> = situation.hold.iter().chain(&situation.queue).copied().collect();
        let puzzle = Self::new(&game.position.field, &pieces, goal);
        let start = State {
            reserve: puzzle.start.reserve.filter(|_| hold),
            taken: hold.into(),
            streak: game.position.streak,
            done: game.progress()?.0,
            ..puzzle.start
        };
        Some(Self { turning: situation.turning, rows, start, firsts: Some(situation.moves()), ..puzzle })
    }

    /// The pieces that are left, as they can come.
    fn pieces(&self, state: &State) -> impl Iterator<Item = Piece> {
        state.reserve.into_iter().chain(self.queue.iter().skip(state.taken).copied())
    }

    fn moves(&self, state: &State) -> Vec<Move> {
        if let Some(firsts) = self.firsts.as_ref().filter(|_| *state == self.start) {
            return firsts.clone();
        }
        let (mut moves, next) = (Vec::new(), self.queue.get(state.taken).copied());
        for piece in state.reserve.into_iter().chain(next.filter(|&next| Some(next) != state.reserve)) {
            self.turning.moves(&state.board, piece, None, |found| moves.push(found));
        }
        moves
    }

    /// `None` if the piece locks above the well, and so loses.
    fn after(&self, mut state: State, played: Move) -> Option<State> {
        let next = self.queue.get(state.taken).copied();
        if next != Some(played.piece) {
            state.reserve = next;
        }
        state.taken += 1;
        let full = state.board.place(played);
        state.board.remove(full);
        for row in (0..height(full)).rev().filter(|row| full >> row & 1 == 1) {
            state.garbage_rows = state.garbage_rows & below(row) | state.garbage_rows >> 1 & !below(row);
        }
        let clear = state.streak.lock(
            full.count_ones() as u8,
            played.spin,
            state.board.is_empty(),
            AttackTable::Standard,
        );
        state.done = self.goal.step(state.done, clear, state.garbage_rows != 0);
        (self.is_met(&state) || played.cells().iter().any(|&(_, y)| y < self.rows as i8)).then_some(state)
    }

    /// The puzzle that a move leaves.
    fn following(&self, played: Move) -> Option<Self> {
        Some(Self { start: self.after(self.start, played)?, firsts: None, ..self.clone() })
    }

    fn is_met(&self, state: &State) -> bool {
        state.done >= self.goal.count
    }

    /// Each move's cells, in the rows that they would have had with none cleared.
    pub(crate) fn unfolded(&self, moves: &[Move]) -> Vec<Cells> {
        let (mut board, mut rows): (_, Vec<i8>) = (self.start.board, (0..i8::MAX).collect());
        let unfold = |&played: &Move| {
            let cells = played.cells().map(|(x, y)| (x, rows.get(y as usize).copied().unwrap_or(i8::MAX)));
            let (full, mut row) = (board.place(played), 0..);
            board.remove(full);
            rows.retain(|_| row.next().and_then(|row| full.checked_shr(row)).unwrap_or(0) & 1 == 0);
            cells
        };
        moves.iter().map(unfold).collect()
    }
}
