//! Makes the page's puzzles. The bot plays, and the few pieces before each of its feats become a puzzle.

use std::collections::{HashMap, HashSet};

use super::Puzzle;
use super::search::Outcome;
use crate::bot::arena::Seat;
use crate::bot::route::tap;
use crate::bot::solver::all_clear;
use crate::bot::{Budget, Move, Search, Spin, Turning};
use crate::coach::style::Style;
use crate::engine::dealer::{Dice, Stream};
use crate::engine::field::Field;
use crate::engine::game::Game;
use crate::engine::kicks::Rotation;
use crate::engine::mode::Mode;
use crate::engine::notation::write_board;
use crate::engine::options::Options;
use crate::engine::piece::Piece;
use crate::engine::puzzle::{GoalKind, PuzzleGoal};

/// From this rating up, the tidiest place for the first piece loses.
const HARD: u32 = 1200;
const MAX_HEIGHT: usize = 8;
const GAME_PIECES: usize = 60;
const THINKING: Budget = Budget::nodes(4000);
/// A puzzle that takes more to solve, or to prove hard, is left out.
const PATIENCE: u64 = 4000;

/// How many of each kind there are to be with 1, 2, 3… pieces.
const QUOTAS: [(GoalKind, &[usize]); 7] = [
    (GoalKind::Lines, &[30, 50, 50, 40, 20]),
    (GoalKind::Quad, &[10, 40, 50, 40, 20]),
    (GoalKind::Spin, &[30, 80, 80, 60]),
    (GoalKind::AllClear, &[5, 30, 50, 50, 35, 10]),
    (GoalKind::Combo, &[0, 20, 50, 50, 30]),
    (GoalKind::Attack, &[0, 20, 50, 40]),
    (GoalKind::Dig, &[15, 40, 45, 40, 20]),
];

/// The field before a move, and the two pieces that there was a choice of.
struct Ply {
    field: Field,
    offered: [Piece; 2],
    played: Move,
}

/// Every fourth game each is for spins, for quads, for digging, and for all clears.
fn self_play(seed: u32) -> Vec<Ply> {
    let style = [Style::Spins, Style::Quads, Style::Lines, Style::Lines][seed as usize % 4];
    let (mut seat, mut plies) = (Seat::new(seed), Vec::new());
    while plies.len() < GAME_PIECES {
        let (field, situation) = (seat.field(), seat.situation().clone());
        if seed % 4 == 2 && field.garbage_rows() == 0 && situation.waiting == 0 {
            (0..3 + plies.len() % 3).for_each(|_| seat.receive(1));
        }
        let sought = (seed % 4 == 3).then(|| all_clear(&situation)).flatten().map(|moves| moves[0]);
        let Some(played) = sought.or_else(|| Search::new(&situation, style.weights(), THINKING).best())
        else {
            break;
        };
        let offered = [situation.queue[0], situation.hold.unwrap_or(situation.queue[1])];
        plies.push(Ply { field, offered, played });
        if seat.play(played).is_err() {
            break;
        }
    }
    plies
}

/// The pieces that some plies play, in the order that they came.
fn queue_of(plies: &[Ply]) -> Vec<Piece> {
    let (mut queue, mut waiting) = (plies[0].offered.to_vec(), [0, 1]);
    for (ply, next) in plies.iter().zip(&plies[1..]) {
        let kept = waiting[usize::from(queue[waiting[0]] == ply.played.piece)];
        queue.push(next.offered[usize::from(next.offered[0] == queue[kept])]);
        waiting = [kept, queue.len() - 1];
    }
    let last = plies[plies.len() - 1].played.piece;
    queue.remove(waiting[usize::from(queue[waiting[0]] == last)]);
    queue
}

/// The hardest goal of a kind that the plies meet with their last move, if it is worth asking for.
fn puzzle_of(plies: &[Ply], kind: GoalKind) -> Option<Puzzle> {
    let (field, queue) = (&plies[0].field, queue_of(plies));
    let counts = match kind {
        GoalKind::Lines => plies.len().min(2) as u32..=6,
        GoalKind::Spin => 1..=3,
        GoalKind::Combo => plies.len() as u32 - 1..=6,
        GoalKind::Attack => 5..=14,
        GoalKind::Dig if field.garbage_rows() == 0 => return None,
        GoalKind::Quad | GoalKind::AllClear | GoalKind::Dig => 1..=1,
    };
    let puzzles = counts.rev().map(|count| Puzzle::new(field, &queue, PuzzleGoal { kind, count }));
    puzzles.into_iter().find(|puzzle| {
        let end = plies.iter().try_fold(puzzle.start, |state, ply| {
            let is_legal = !puzzle.is_met(&state) && puzzle.moves(&state).contains(&ply.played);
            is_legal.then(|| puzzle.after(state, ply.played))?
        });
        end.is_some_and(|end| puzzle.is_met(&end) && (kind == GoalKind::AllClear || !end.board.is_empty()))
    })
}

impl Puzzle {
    /// More for each piece, each tuck or spin, each hold, and each doubling of the more obvious moves to pass over.
    /// `None` if some move is beyond one of the rotation systems.
    fn rating(&self, solution: &[Move]) -> Option<u32> {
        let other = Self {
            turning: Turning { rotation: Rotation::SrsPlus, half_turns: false, ..self.turning },
            ..self.clone()
        };
        let (mut state, mut rating) = (self.start, 350.0);
        for (index, &played) in solution.iter().enumerate() {
            other.moves(&state).contains(&played).then_some(())?;
            let choices = self.choices(&state, |_| true);
            let rank = choices.iter().position(|&(choice, _)| choice == played)?;
            // The move that meets the goal draws the eye.
            let weight = if index + 1 == solution.len() { 15.0 } else { 70.0 };
            let is_tucked = played.spin != Spin::None || !state.board.is_plain_drop(played);
            let is_held = self.queue.get(index) != Some(&played.piece);
            rating += 130.0 + weight * (1.0 + rank as f64).log2();
            rating += 180.0 * f64::from(u8::from(is_tucked)) + 40.0 * f64::from(u8::from(is_held));
            state = choices[rank].1;
        }
        Some((rating / 10.0) as u32 * 10)
    }

    /// What the tidiest place for the first piece leaves, with every turn allowed.
    fn after_obvious(&self, field: &Field) -> Option<Outcome> {
        let mut options = Options::new(Mode::Puzzle, 0);
        (options.board, options.goal) = (write_board(field), self.goal.text());
        options.queue = self.queue.iter().map(|piece| piece.name()).collect();
        let mut game = Game::new(options).ok()?;
        for action in game.tap_routes().into_iter().next()?.taps {
            tap(&mut game, action, 0);
        }
        Some(Self::of(&game)?.outcome(PATIENCE))
    }
}

/// A puzzle's line, if it needs all of its pieces.
fn line_of(plies: &[Ply], kind: GoalKind) -> Option<String> {
    let (field, puzzle) = (&plies[0].field, puzzle_of(plies, kind)?);
    let Outcome::Solved(solution) = puzzle.outcome(PATIENCE) else { return None };
    let rating = puzzle.rating(&solution).filter(|_| solution.len() == plies.len())?;
    let is_fair = rating < HARD || puzzle.after_obvious(field)? == Outcome::Impossible;
    is_fair.then(|| format!("{rating} {}", puzzle.written(field, &solution)))
}

/// One puzzle a line: its rating, and then the puzzle as written. It stops early once every quota is filled.
pub fn collection(seeds: std::ops::Range<u32>) -> Vec<String> {
    let sizes =
        QUOTAS.iter().flat_map(|&(kind, quotas)| (1..).zip(quotas).map(move |(size, &n)| ((kind, size), n)));
    let mut wanted: HashMap<(GoalKind, usize), usize> = sizes.collect();
    let (mut lines, mut boards) = (Vec::new(), HashSet::new());
    for seed in seeds {
        if wanted.values().all(|&left| left == 0) {
            break;
        }
        let (plies, mut dice, mut free) = (self_play(seed), Dice::new(seed, Stream::Pieces), 0);
        for end in 1..=plies.len() {
            // No two share a move, so none gives another away.
            let size = 1 + usize::from(dice.roll(6));
            let Some(start) = end.checked_sub(size).filter(|&start| start >= free) else { continue };
            let field = &plies[start].field;
            if !(1..=MAX_HEIGHT).contains(&field.height()) || boards.contains(&write_board(field)) {
                continue;
            }
            // The rarer kinds come last in the list, and are tried first.
            let mut kinds = GoalKind::ALL.iter().rev().filter(|&&kind| wanted.get(&(kind, size)) > Some(&0));
            if let Some((kind, line)) =
                kinds.find_map(|&kind| Some((kind, line_of(&plies[start..end], kind)?)))
            {
                wanted.entry((kind, size)).and_modify(|left| *left -= 1);
                boards.insert(write_board(field));
                lines.push(line);
                free = end;
            }
        }
    }
    lines
}
