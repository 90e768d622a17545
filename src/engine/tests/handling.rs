//! Key repeat, soft drop and gravity. The O spawns with its origin at (4, 19), and reaches x = 0 to 8.

use super::*;
use crate::Action::{Left, Right};
use crate::Input;
use crate::engine::event::MAX_EVENTS;
use crate::engine::rules::Rules;

fn handled(mode: Mode, board: &str, change: impl FnOnce(&mut Handling)) -> Game {
    let mut handling = Handling::default();
    change(&mut handling);
    Game::new(Options { handling, ..options(mode, "OOOO", board) }).unwrap()
}

fn zen(das: u32, arr: u32, dcd: u32) -> Game {
    handled(Mode::Zen, "", |handling| *handling = Handling { das, arr, dcd, ..*handling })
}

fn columns<const N: usize>(game: &mut Game, times: [i64; N]) -> [i8; N] {
    times.map(|time| game.origin_at(time).0)
}

#[test]
fn gravity_follows_its_formula() {
    for level in 1..=30 {
        let n = f64::from(level.min(20) - 1);
        let micros = ((0.8 - 0.007 * n).powf(n) * 1e6).round() as u64;
        assert_eq!(Rules::MODERN.fall_time(level), Some(micros), "level {level}");
    }
}

#[test]
fn gravity_keeps_microseconds_and_starts_at_each_spawn() {
    // 617.796 ms a row, so ten rows take 6177.96 ms.
    let mut game = Game::new(Options { level: 3, ..options(Mode::Marathon, "OO", "") }).unwrap();
    assert_eq!([617, 618, 6177, 6178].map(|time| game.origin_at(time).1), [19, 18, 10, 9]);
    game.taps_at("!", 6500);
    assert_eq!([7117, 7118].map(|time| game.origin_at(time).1), [19, 18]);
}

#[test]
fn a_direction_shifts_at_the_press_after_das_and_every_arr() {
    let mut game = zen(167, 33, 0);
    game.key_down(Right, 10);
    game.key_down(Right, 100);
    assert_eq!(columns(&mut game, [100, 176, 177, 209, 210, 243, 900]), [5, 5, 6, 6, 7, 8, 8]);
}

#[test]
fn a_release_stops_the_repeat_but_not_one_due_at_its_own_time() {
    for (release, x) in [(166, 3), (167, 2)] {
        let mut game = zen(167, 33, 0);
        game.key_down(Left, 0);
        game.key_up(Left, release);
        assert_eq!(game.origin_at(1000).0, x);
    }
}

#[test]
fn the_newest_direction_wins_and_its_release_goes_back_to_the_other() {
    let mut game = zen(100, 20, 0);
    game.key_down(Right, 0);
    game.key_down(Left, 500);
    assert_eq!(columns(&mut game, [500, 599, 600]), [7, 7, 6]);
    game.key_up(Left, 610);
    assert_eq!(columns(&mut game, [610, 630]), [7, 8]);
}

#[test]
fn the_charge_carries_over_to_the_next_piece() {
    let mut game = zen(100, 0, 0);
    game.key_down(Left, 0);
    assert_eq!(columns(&mut game, [99, 100]), [3, 0]);
    assert_eq!(game.taps_at("!", 150).at().x, 0);
}

#[test]
fn dcd_holds_the_repeat_off_after_a_turn_or_a_new_piece() {
    let mut game = zen(100, 0, 50);
    game.key_down(Left, 0);
    game.taps_at("x", 90);
    assert_eq!(columns(&mut game, [139, 140]), [3, 0]);
    game.taps_at("!", 200);
    assert_eq!(columns(&mut game, [249, 250]), [4, 0]);
}

#[test]
fn a_slide_is_made_again_after_a_fall() {
    let board = format!("{}/{}", rows("###.......", 18), rows("..........", 2));
    let mut game = handled(Mode::Sprint, &board, |handling| (handling.das, handling.arr) = (0, 0));
    game.key_down(Left, 0);
    assert_eq!([0, 18_999, 19_000].map(|time| game.origin_at(time)), [(3, 19), (3, 1), (0, 0)]);
}

#[test]
fn a_press_in_the_countdown_starts_charged() {
    for (time, expected) in [(-100, [5, 5, 6]), (-167, [6, 8, 8]), (i64::MIN, [6, 8, 8])] {
        let mut game = zen(167, 33, 0);
        game.key_down(Right, time);
        assert_eq!(columns(&mut game, [0, 66, 67]), expected);
    }
}

#[test]
fn an_earlier_time_counts_as_the_clock() {
    let mut game = zen(167, 33, 0);
    game.tick(50);
    game.key_down(Right, -500);
    game.tick(3);
    assert_eq!(game.time(), 50);
    assert_eq!(columns(&mut game, [216, 217]), [5, 6]);
}

#[test]
fn a_repeat_fires_before_gravity() {
    let mut game = handled(Mode::Sprint, &rows(".......#..", 19), |handling| handling.das = 1000);
    game.key_down(Right, 0);
    assert_eq!(game.origin_at(1000), (6, 19));
}

#[test]
fn soft_drop_falls_at_the_press_then_at_its_factor() {
    // Zen has no gravity to multiply, and gets the floor of `sdf` rows a second.
    for mode in [Mode::Sprint, Mode::Zen] {
        let mut game = handled(mode, "", |_| ());
        game.key_down(Action::SoftDrop, 30);
        assert_eq!([30, 79, 80, 130].map(|time| game.origin_at(time).1), [18, 18, 17, 16]);
        game.key_up(Action::SoftDrop, 140);
        assert_eq!((game.origin_at(1100).1, game.score()), (16, 3));
    }
    let mut game = Game::new(Options { level: 2, queue: "O".into(), ..Options::default() }).unwrap();
    game.key_down(Action::SoftDrop, 0);
    assert_eq!([39, 40].map(|time| game.origin_at(time).1), [18, 17]);
}

#[test]
fn new_handling_and_release_all_apply_from_their_time() {
    let mut game = zen(100, 200, 0);
    game.key_down(Right, 0);
    assert_eq!(game.input(Input::ReleaseAll, 150), Ok(true));
    assert_eq!(game.origin_at(1000).0, 6);
    let quick = Handling { das: 10, arr: 0, ..Handling::default() };
    assert_eq!(game.input(Input::SetHandling(quick), 1000), Ok(true));
    game.key_down(Left, 1000);
    assert_eq!(columns(&mut game, [1009, 1010]), [5, 0]);
}

#[test]
fn inputs_at_one_time_apply_in_order() {
    assert_eq!(game(Mode::Sprint, "IO", "").taps_at("x!", 16).board(), rows(".....I....", 4));
    assert_eq!(game(Mode::Sprint, "IO", "").taps_at("!x", 16).board(), "...IIII...");
}

#[test]
fn only_the_newest_events_wait() {
    let mut game = zen(167, 33, 0);
    game.taps(&"<>".repeat(1000)).taps("c");
    let waiting = game.happenings();
    assert_eq!(waiting.len(), MAX_EVENTS);
    assert_eq!(waiting[MAX_EVENTS - 3..], [Happened::Move, Happened::Hold, Happened::Spawn(crate::Piece::O)]);
    assert_eq!(game.happenings(), []);
}
