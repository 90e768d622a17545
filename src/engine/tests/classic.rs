//! `tall` and `wide`, and the mistakes that simple programs make in them. `tests/traces.rs` plays whole games.

use super::*;
use crate::Status;
use crate::engine::options::Carry;

#[test]
fn the_stack_blocks_a_sideways_move() {
    for (mode, row, x) in [(Mode::Tall, "...#..#...", 4), (Mode::Wide, "....#..#....", 6)] {
        let mut game = game(mode, "O", &rows(row, 2));
        assert_eq!(game.taps("!<").at().x, x);
        assert_eq!(game.taps(">").at().x, x);
    }
}

#[test]
fn a_lock_with_a_cell_above_the_field_ends_the_game_and_nothing_wraps() {
    for (mode, row, height) in [(Mode::Tall, "#.........", 23), (Mode::Wide, "#...........", 18)] {
        let mut game = game(mode, "I", &rows(row, height));
        game.taps("<<<<<<!").tick(500);
        assert_eq!(game.status(), Status::Over);
        assert!(game.board().ends_with(&rows(row, height)));
        assert_eq!(game.board().matches('I').count(), 4);
    }
}

#[test]
fn landing_works_from_above_the_field_whatever_the_floor_holds() {
    let mut game = game(Mode::Tall, "O", "#########.");
    assert_eq!(game.taps("!").pieces_at(500), 1);
    assert_eq!(game.board(), "....OO..../....OO..../#########.");
}

#[test]
fn no_key_revives_a_finished_game() {
    let mut game = game(Mode::Wide, "", "");
    game.tick(600_000);
    let end = game.result_json();
    assert_eq!(game.status(), Status::Over);
    assert_eq!(game.taps_at("<>v!xzac", 700_000).result_json(), end);
}

#[test]
fn a_new_game_starts_at_speed_one_and_the_speed_follows_the_score() {
    let new = game(Mode::Tall, "", "");
    assert_eq!((new.level(), new.score()), (1, 0));
    for (score, level, step) in [
        (10, 1, 500),
        (20, 2, 400),
        (40, 2, 400),
        (50, 3, 300),
        (100, 4, 200),
        (190, 4, 200),
        (200, 5, 100),
        (900, 5, 100),
    ] {
        let carry = Some(Carry { score, ..Carry::default() });
        let mut game = Game::new(Options { carry, ..options(Mode::Tall, "O", "") }).unwrap();
        assert_eq!((game.level(), game.origin_at(step - 1).1, game.origin_at(step).1), (level, 26, 25));
    }
}

#[test]
fn a_new_speed_starts_with_the_step_after_the_lock() {
    let mut game = game(Mode::Tall, "OO", &rows("####..####", 2));
    game.taps_at("!", 499);
    assert_eq!([899, 900].map(|time| game.origin_at(time).1), [26, 25]);
    assert_eq!((game.score(), game.level()), (20, 2));
}

#[test]
fn a_landed_piece_still_slides_until_the_step() {
    let mut game = game(Mode::Wide, "OO", "");
    assert_eq!(game.taps_at("!", 150).taps_at("<", 199).pieces_at(200), 1);
    assert_eq!((game.board().as_str(), game.score()), ("....OO....../....OO......", 0));
    game.tick(399);
    assert!(game.pose().is_none());
    assert_eq!(game.origin_at(400), (6, 19));
}

#[test]
fn a_cell_in_the_top_row_ends_tall_but_not_wide() {
    for (mode, row, height, status) in
        [(Mode::Tall, "#.........", 23, Status::Over), (Mode::Wide, "#...........", 18, Status::Playing)]
    {
        let mut game = game(mode, "OO", &rows(row, height));
        game.taps("<<<<<<!").tick(500);
        assert_eq!((game.pieces(), game.status()), (1, status));
    }
}

#[test]
fn actions_that_a_rule_set_lacks_do_nothing() {
    for (mode, keys, previews) in [(Mode::Tall, "vzac", 1), (Mode::Wide, "vxac", 0)] {
        let mut game = game(mode, "T", "");
        let start = game.at();
        assert_eq!((game.taps(keys).at(), game.hold(), game.next().count()), (start, None, previews));
    }
}

#[test]
fn turns_have_no_kicks() {
    let mut game = game(Mode::Tall, "I", "");
    let at_wall = game.taps("<<<<<<").at();
    assert_eq!(game.taps("x").at(), at_wall);
}
