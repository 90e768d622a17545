//! Options and inputs that are refused, and boards and queues as people type them.

use super::*;
use crate::engine::options::Carry;
use crate::{ErrorKind, Input, Lines, Piece};

fn refusal(options: Options) -> String {
    let error = Game::new(options).err().expect("the options were taken");
    assert_eq!(error.kind(), ErrorKind::Invalid);
    error.to_string()
}

#[test]
fn a_bad_option_is_named() {
    let mode = |mode| Options::new(mode, 0);
    let lines = |mode, lines| Options { lines: Some(lines), ..Options::new(mode, 0) };
    for (options, message) in [
        (Options { level: 0, ..Options::default() }, "level must be from 1 to 15, not 0"),
        (Options { level: 16, ..Options::default() }, "level must be from 1 to 15, not 16"),
        (Options { level: 2, ..mode(Mode::Sprint) }, "level is not an option of sprint"),
        (lines(Mode::Sprint, Lines::Count(41)), "lines must be 20, 40 or 100 in sprint, not 41"),
        (lines(Mode::Dig, Lines::Count(40)), "lines must be 10, 18, 100 or \"endless\" in dig, not 40"),
        (lines(Mode::Sprint, Lines::Endless), "lines must be 20, 40 or 100 in sprint, not \"endless\""),
        (lines(Mode::Zen, Lines::Count(40)), "lines must be left out in zen, not 40"),
        (Options { hold: Some(Piece::T), ..mode(Mode::Tall) }, "hold is not an option of tall"),
        (Options { opponent: Some(1), ..mode(Mode::Zen) }, "opponent is not an option of zen"),
        (Options { opponent: Some(12), ..mode(Mode::Versus) }, "opponent must be from 1 to 11, not 12"),
        (Options { carry: Some(Carry::default()), ..mode(Mode::Ultra) }, "carry is not an option of ultra"),
    ] {
        assert_eq!(refusal(options), message);
    }
}

#[test]
fn handling_is_taken_to_its_limits_and_refused_past_them() {
    let most = Handling { das: 1000, arr: 500, dcd: 500, sdf: SoftDrop::Factor(40), guard: 300 };
    let mut game = Game::new(Options { handling: most, ..Options::default() }).unwrap();
    for (handling, name) in [
        (Handling { das: 1001, ..most }, "das"),
        (Handling { arr: 501, ..most }, "arr"),
        (Handling { dcd: 501, ..most }, "dcd"),
        (Handling { guard: 301, ..most }, "guard"),
        (Handling { sdf: SoftDrop::Factor(0), ..most }, "sdf"),
        (Handling { sdf: SoftDrop::Factor(41), ..most }, "sdf"),
    ] {
        assert!(refusal(Options { handling, ..Options::default() }).starts_with(name));
        assert!(game.input(Input::SetHandling(handling), 5000).unwrap_err().to_string().starts_with(name));
        assert_eq!((game.time(), game.keys.handling), (0, most));
    }
}

#[test]
fn boards_are_read_as_typed_or_pasted() {
    for typed in [
        "TT......../####..####",
        "tt________\r\nXXXX__xxxx\r\n",
        "  TT........ ####..####  ",
        "TT........,####..####,",
        "\u{feff}TT... .....\n\n#### .. ####",
        "T T . . . . . . . .\u{a0}# # # # . . # # # #",
        "........../TT......../####..####",
    ] {
        assert_eq!(game(Mode::Zen, "", typed).options().board, "TT......../####..####", "{typed:?}");
    }
    assert_eq!(game(Mode::Zen, "", "#........./..........").board(), "#........./..........");
    assert_eq!(game(Mode::Sprint, "", &rows("#.........", 40)).position.field.height(), 40);
}

#[test]
fn a_bad_board_names_its_row() {
    for (board, message) in [
        ("#........./####..###", "board row 2 has 9 cells, and needs 10"),
        ("####..### ####..####", "board row 1 has 9 cells, and needs 10"),
        (&"#.".repeat(20), "board row 1 has 40 cells, and needs 10"),
        ("#........./##########", "board row 2 is full; leave at least one cell empty"),
        ("#........./....🔴.....", "board row 2 has \"🔴\"; use"),
        ("%$", "board row 1 has \"%\"; use"),
        (&rows("#.........", 41), "board must be at most 40 rows"),
    ] {
        let refusal = refusal(options(Mode::Zen, "", board));
        assert!(refusal.starts_with(message), "{refusal}");
    }
    assert_eq!(refusal(options(Mode::Wide, "", "#.........")), "board row 1 has 10 cells, and needs 12");
}

#[test]
fn queues_are_read_as_typed_and_digits_turn_the_piece() {
    for typed in ["T1IO3", "t1 i0 o3", "T1, I, O3\n", "T 1/I/O3"] {
        assert_eq!(game(Mode::Zen, typed, "").options().queue, "T1IO3");
    }
    for (mode, key) in [(Mode::Zen, "x"), (Mode::Tall, "x"), (Mode::Wide, "z")] {
        assert_eq!(game(mode, "L3", "").at(), game(mode, "L", "").taps(&key.repeat(3)).at());
    }
    assert_eq!(game(Mode::Zen, &"T".repeat(10_000), "").letters(), "TTTTTT");
}

#[test]
fn a_bad_queue_names_its_letter() {
    for (queue, message) in [
        ("TIX", "queue has \"X\" at piece 3;"),
        ("T4", "queue has \"4\""),
        ("1T", "queue has \"1\" at piece 1;"),
        ("T11", "queue has \"1\""),
        (&"T".repeat(10_001), "queue must be at most 10000 pieces, not 10001"),
    ] {
        let refusal = refusal(options(Mode::Zen, queue, ""));
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
