//! Lock delay, the guard, hold, topping out and the cell buffer.

use super::*;
use crate::{Input, Piece, Status};

fn landed(board: &str) -> Game {
    let mut game = game(Mode::Sprint, "OOO", board);
    game.taps("v");
    game
}

/// Taps left and right by turns, 400 ms apart, from `start` on.
fn shuffle(game: &mut Game, taps: i64, start: i64) {
    for tap in 0..taps {
        game.taps_at(if tap % 2 == 0 { "<" } else { ">" }, start + 400 * tap);
    }
}

#[test]
fn a_piece_locks_after_500_ms_at_rest_even_under_soft_drop() {
    let mut game = landed("");
    game.key_down(Action::SoftDrop, 100);
    assert_eq!([499, 500].map(|time| game.pieces_at(time)), [0, 1]);
}

#[test]
fn only_a_move_that_succeeds_restarts_the_delay() {
    assert_eq!([799, 800].map(|time| landed("").taps_at("x", 300).pieces_at(time)), [0, 1]);
    assert_eq!(landed("...#......").taps_at("<", 300).pieces_at(500), 1);
}

#[test]
fn the_fifteenth_reset_is_the_last() {
    let mut game = landed("");
    shuffle(&mut game, 14, 400);
    assert_eq!([6099, 6100].map(|time| game.clone().pieces_at(time)), [0, 1]);
    assert_eq!(game.taps_at("<", 6000).board(), "...OO...../...OO.....");
}

#[test]
fn moves_before_the_touch_down_are_free() {
    let mut game = game(Mode::Sprint, "O", "");
    assert_eq!(game.taps(&"<>".repeat(20)).taps("v").pieces_at(499), 0);
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let mut game = landed("#####.....");
    shuffle(&mut game, 14, 400);
    game.taps_at(">v>", 6000);
    shuffle(&mut game, 13, 6400);
    assert_eq!((game.pieces(), game.at().y), (0, 0));
    assert_eq!(game.taps(">").pieces(), 1);
}

#[test]
fn falling_back_to_the_same_row_gives_none_back() {
    // Upright on the floor, a T's turn to flat leaves it a row in the air.
    let mut game = game(Mode::Sprint, "T", "");
    game.taps("v").taps(&"xzv".repeat(7));
    assert_eq!(game.pieces(), 0);
    assert_eq!(game.taps("x").pieces(), 1);
}

#[test]
fn a_slide_to_the_wall_costs_one_reset() {
    let mut game = landed("");
    game.input(Input::SetHandling(Handling { das: 0, arr: 0, ..Handling::default() }), 0).unwrap();
    // Each tap is a shift and a slide.
    assert_eq!(game.taps("<><><><").pieces(), 0);
    assert_eq!(game.taps(">").pieces(), 1);
}

#[test]
fn a_lock_comes_after_a_repeat_and_before_an_input_at_its_time() {
    let mut game = landed("");
    game.input(Input::SetHandling(Handling { das: 500, ..Handling::default() }), 0).unwrap();
    game.key_down(Action::Left, 0);
    assert_eq!((game.pieces_at(500), game.at().x), (0, 2));
    assert_eq!(landed("").taps_at("<", 500).board(), "....OO..../....OO....");
}

#[test]
fn the_guard_ignores_a_hard_drop_only_after_a_lock_by_itself() {
    assert_eq!([599, 600].map(|time| landed("").taps_at("!", time).pieces()), [1, 2]);
    assert_eq!(landed("").taps("!!").pieces(), 2);
}

#[test]
fn under_random_moves_every_piece_locks_in_bounded_time() {
    // Twenty rows at a second each, then a full set of resets on each of a few ledges.
    let bound = 20_000 + 4 * 15 * 500;
    for seed in 0..200 {
        let mut dice = oorandom::Rand32::new(seed);
        let mut game = Game::new(Options::new(Mode::Sprint, seed as u32)).unwrap();
        let (mut time, mut spawned) = (0, 0);
        while game.status() == Status::Playing {
            let pieces = game.pieces();
            time += i64::from(dice.rand_range(0..499));
            game.taps_at(["<", ">", "x", "z", "a", "c"][dice.rand_range(0..6) as usize], time);
            spawned = if game.pieces() > pieces { time } else { spawned };
            assert!(time - spawned < bound, "seed {seed}");
        }
    }
}

#[test]
fn hold_works_once_a_piece_and_spawns_afresh() {
    let mut game = game(Mode::Sprint, "TIOLJSZT", "");
    assert_eq!((game.taps("x<c").hold(), game.letters()), (Some(Piece::T), "IOLJSZ".into()));
    assert_eq!(game.taps("c").hold(), Some(Piece::T));
    game.taps("!c");
    assert_eq!((game.hold(), game.letters()), (Some(Piece::O), "TLJSZT".into()));
    assert_eq!((game.at().x, game.at().y, game.at().facing as u8), (4, 19, 0));
}

#[test]
fn a_blocked_spawn_or_a_lock_wholly_above_the_well_ends_the_game() {
    assert_eq!(game(Mode::Sprint, "O", &rows("....#.....", 21)).status(), Status::Over);
    for (height, status) in [(19, Status::Playing), (20, Status::Over)] {
        let mut game = game(Mode::Sprint, "OO", &rows("#####.....", height));
        assert_eq!(game.taps_at("<<<<!", 70).status(), status);
    }
}

#[test]
fn an_ended_game_takes_no_time_and_no_input() {
    let mut game = game(Mode::Sprint, "OO", &rows("#####.....", 20));
    game.taps_at("!", 70).happenings();
    assert_eq!(game.input(Input::Press(Action::Hold), 900), Ok(false));
    assert_eq!((game.time(), game.hold(), game.happenings()), (70, None, vec![]));
}

#[test]
fn the_buffer_marks_the_piece_and_its_ghost() {
    let marked = |game: &Game| {
        let mut cells = Vec::new();
        game.draw(&mut cells);
        assert_eq!(cells.len(), 230);
        let filled = cells.into_iter().enumerate().filter(|&(_, cell)| cell != 0);
        filled.map(|(index, cell)| (index % 10, index / 10, cell)).collect::<Vec<_>>()
    };
    let mut game = game(Mode::Zen, "I", "S........#");
    let row = |y, cell| (3..7).map(move |x| (x, y, cell));
    let floor = |cell| [(0, 22, 7)].into_iter().chain(row(22, cell)).chain([(9, 22, 8)]);
    assert_eq!(marked(&game), row(3, 1 | 16).chain(floor(1 | 32)).collect::<Vec<_>>());
    assert_eq!(marked(game.taps("v")), floor(1 | 16).collect::<Vec<_>>());
}
