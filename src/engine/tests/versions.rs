//! What version 2 of the rules corrects, and that version 1 goes on as it was.

use super::*;
use crate::Input;

fn versioned(version: u32, queue: &str, board: &str) -> Game {
    custom(Mode::Sprint, &format!("version={version}"), queue, board)
}

/// The first millisecond after `from` at which the piece is lower.
fn falls_at(mut game: Game, from: i64) -> i64 {
    let (_, y) = game.origin_at(from);
    (from..).find(|&time| game.origin_at(time).1 < y).unwrap()
}

#[test]
fn a_piece_that_slides_off_a_ledge_gets_a_full_rows_time() {
    let slid = |version| {
        let mut game = versioned(version, "O", &rows("#####.....", 3));
        game.taps("v").taps_at("x", 450).taps_at(">", 900);
        falls_at(game, 900)
    };
    assert_eq!([1, 2].map(slid), [1000, 1900]);
}

#[test]
fn so_does_one_that_is_kicked_off_the_stack() {
    // Upright on the floor, a T's turn to flat leaves it a row in the air.
    let kicked = |version| {
        let mut game = versioned(version, "T", "");
        game.taps("v").taps_at("x", 450).taps_at("z", 900);
        falls_at(game, 900)
    };
    assert_eq!([1, 2].map(kicked), [1000, 1900]);
}

#[test]
fn moves_in_the_air_do_not_hold_a_piece_up() {
    let mut game = versioned(2, "T", "");
    game.taps_at("<x", 900);
    assert_eq!(falls_at(game, 900), 1000);
}

#[test]
fn classic_steps_keep_their_beat_off_a_ledge() {
    let mut game = game(Mode::Tall, "O", &rows("#####.....", 3));
    game.taps("!").taps_at(">", 400);
    assert_eq!(falls_at(game, 400), 500);
}

const FOR_EVER: i64 = 180_000;

/// Whether the first piece outlasts three minutes of these keys, over and over, `gap` ms apart.
fn stalls(start: &Game, keys: &str, gap: i64) -> bool {
    let mut game = start.clone();
    let times = (i64::from(game.time())..FOR_EVER).step_by(gap as usize);
    times.zip(keys.chars().cycle()).all(|(time, key)| game.taps_at(&key.to_string(), time).pieces() == 0)
}

/// Tries every loop of up to four keys on a few pieces near the stack.
fn stalling_loops(version: u32) -> usize {
    let mut loops = vec![String::new()];
    for length in 0..4 {
        let longest: Vec<_> = loops.iter().filter(|keys| keys.len() == length).cloned().collect();
        loops.extend(longest.iter().flat_map(|keys| "<>xza".chars().map(move |key| format!("{keys}{key}"))));
    }
    let mut count = 0;
    for (piece, board) in
        [("I", ""), ("I", "###....###/####..####"), ("T", ""), ("L", "####.#####/####.#####")]
    {
        let mut game = versioned(version, piece, board);
        game.tick(16_000);
        for gap in [120, 330, 499] {
            count += loops[1..].iter().filter(|keys| stalls(&game, keys, gap)).count();
        }
    }
    count
}

#[test]
fn no_loop_of_keys_keeps_a_piece_in_play() {
    assert!(stalling_loops(1) > 0, "the search finds nothing even where there is something to find");
    assert_eq!(stalling_loops(2), 0);
}

#[test]
fn nor_does_sliding_to_and_fro_over_a_peak() {
    let mut game = versioned(2, "O", &rows("..#....#..", 8));
    game.input(Input::SetHandling(Handling { das: 0, arr: 0, ..Handling::default() }), 0).unwrap();
    game.tick(11_000);
    assert!(["<>", "<x>x", "<<>>"].iter().all(|keys| !stalls(&game, keys, 200)));
}

#[test]
fn nor_does_any_pair_of_keys_under_other_ways_to_fall_and_lock() {
    for rules in
        ["lockDelay=step", "lockDelay=step gravity=3000", "gravity=instant", "lockDelay=2000 initial=true"]
    {
        let mut game = custom(Mode::Sprint, rules, "I", "###....###/####..####");
        game.input(Input::SetHandling(Handling { sdf: SoftDrop::Factor(1), ..Handling::default() }), 0)
            .unwrap();
        for keys in
            "<>vxzac".chars().flat_map(|first| "<>vxzac".chars().map(move |next| format!("{first}{next}")))
        {
            assert!(!stalls(&game, &keys, 200), "{keys} under {rules}");
        }
    }
}

#[test]
fn without_gravity_a_piece_may_be_kicked_up_at_will() {
    let mut game = game(Mode::Zen, "T", "");
    for _ in 0..40 {
        assert_eq!(game.taps("vx").at().y, 1);
        game.taps("z");
    }
}

#[test]
fn a_game_that_rolls_over_keeps_its_version() {
    let old = custom(Mode::Zen, "version=1", "", "");
    assert_eq!(Game::new(old.continuation()).unwrap().rules.version, 1);
    assert_eq!(Game::new(old.practice()).unwrap().rules.version, 2);
}
