//! The generator, against published counts and against the engine.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::bot::{Board, Move, Spin, Turning, perft};
use crate::engine::field::{Block, Field};
use crate::engine::moves::{Arrival, Space};
use crate::engine::piece::{Facing, Pose, Turn};
use crate::engine::route::{STEPS, Step};
use crate::engine::rules::{Rules, Spins};
use crate::{Piece, Rotation};

#[test]
fn counts_match_the_published_ones() {
    let counts = |queue: &str| [1, 2, 3, 4, 5].map(|depth| perft(&queue[..depth]).unwrap());
    assert_eq!(counts("IOLJSZT"), [17, 153, 5266, 188_374, 3_497_187]);
    assert_eq!(counts("TIOLJSZ"), [34, 600, 5578, 201_082, 7_451_934]);
}

#[test]
fn perft_refuses_what_it_cannot_count() {
    assert_eq!(perft(""), Ok(1));
    assert!(perft("IX").is_err() && perft(&"I".repeat(13)).is_err());
}

/// Every move that the engine's own steps lead to, taken one at a time.
fn by_steps(space: Space, from: Pose, half_turns: bool) -> HashSet<Move> {
    let (mut moves, mut seen, mut open) = (HashSet::new(), HashSet::new(), vec![(from, Arrival::Moved)]);
    while let Some((at, arrival)) = open.pop() {
        if space.step(at, 0, -1).is_none() {
            moves.extend(Move::covering(at.piece, space.rules.shapes.cells(at), space.spin(at, arrival)));
        }
        if seen.insert(at) {
            let steps = STEPS.iter().filter(|&&step| half_turns || step != Step::Turn(Turn::Half));
            open.extend(steps.filter_map(|step| step.take(space, at)));
        }
    }
    moves
}

/// From loose rubble to a stack with a few caves, at every height that picks another plane size.
fn fields() -> impl Strategy<Value = Field> {
    let cells = (0..23usize, 0.15..0.7)
        .prop_flat_map(|(rows, full)| prop::collection::vec(prop::bool::weighted(full), rows * 10));
    cells.prop_map(|cells| {
        let mut field = Field::new(Rules::MODERN.width);
        (0..cells.len()).filter(|&i| cells[i]).for_each(|i| field.set(i % 10, i / 10, Block::Garbage));
        field
    })
}

fn turnings() -> impl Strategy<Value = Turning> {
    (prop::sample::select(Rotation::ALL), any::<bool>(), prop::sample::select(Spins::ALL))
        .prop_map(|(rotation, half_turns, spins)| Turning { rotation, half_turns, spins })
}

fn rules_of(turning: Turning) -> Rules {
    Rules { rotation: Some(turning.rotation), spins: turning.spins, ..Rules::MODERN }
}

fn listed(turning: Turning, field: &Field, piece: Piece, from: Option<Pose>) -> HashSet<Move> {
    let mut moves = HashSet::new();
    turning.moves(&Board::of(field), piece, from, |found| assert!(moves.insert(found), "{found:?} twice"));
    moves
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_new_piece_has_the_moves_that_the_engine_allows(field in fields(), turning in turnings()) {
        let space = Space { field: &field, rules: &rules_of(turning) };
        for &piece in Piece::ALL {
            let spawn = Pose { piece, facing: Facing::North, x: Rules::MODERN.spawn.0, y: Rules::MODERN.spawn.1 };
            let from = space.fits(spawn).then(|| space.step(spawn, 0, -1).unwrap_or(spawn));
            let expected = from.map(|from| by_steps(space, from, turning.half_turns)).unwrap_or_default();
            prop_assert_eq!(&listed(turning, &field, piece, None), &expected);

            let places: HashSet<_> = expected.iter().map(|&found| Move { spin: Spin::None, ..found }).collect();
            prop_assert_eq!(turning.count(&Board::of(&field), piece) as usize, places.len());
        }
    }

    #[test]
    fn so_has_a_piece_that_has_moved(field in fields(), turning in turnings(), x in 0..10i8, y in 0..21i8, facing in 0..4usize) {
        let space = Space { field: &field, rules: &rules_of(turning) };
        let places = Piece::ALL.iter().map(|&piece| Pose { piece, facing: Facing::ALL[facing], x, y });
        for from in places.filter(|&from| space.fits(from)) {
            prop_assert_eq!(listed(turning, &field, from.piece, Some(from)), by_steps(space, from, turning.half_turns));
        }
    }

    #[test]
    fn a_board_locks_and_clears_as_a_field_does(mut field in fields(), piece in prop::sample::select(Piece::ALL)) {
        field.clear_full_rows();
        for placed in listed(Turning::default(), &field, piece, None) {
            let (mut board, mut field) = (Board::of(&field), field);
            field.place(placed.cells(), piece);
            prop_assert!(board.supports(placed));
            prop_assert_eq!(u32::from(board.lock(placed)), field.clear_full_rows().count_ones());
            prop_assert_eq!(board, Board::of(&field));

            let (turns, pivot) = placed.pivot();
            prop_assert_eq!(Move::about_pivot(piece, turns, pivot, placed.spin), Some(placed));
        }
    }
}
