//! Zen: no clock, undo and redo.

use super::*;
use crate::{Input, Piece, Status};

impl Game {
    fn go(&mut self, input: Input) -> bool {
        self.input(input, 0).unwrap()
    }

    fn summary(&self) -> (String, String, Option<Piece>, u64, u32, u32) {
        (self.board(), self.letters(), self.hold(), self.score(), self.lines(), self.pieces())
    }
}

#[test]
fn nothing_falls_or_locks_by_itself() {
    let mut game = game(Mode::Zen, "O", "");
    assert_eq!(game.origin_at(3_600_000), (4, 19));
    assert_eq!(game.taps("v").taps(&"<>".repeat(20)).pieces_at(7_200_000), 0);
}

#[test]
fn undo_and_redo_walk_through_the_same_positions() {
    let mut game = game(Mode::Zen, "IO", "###....###");
    assert!(!game.go(Input::Undo) && !game.go(Input::Redo) && !game.effort.assisted);
    let mut seen = vec![game.summary()];
    seen.extend(["!", "c<<<!", "x>>>!", "c!"].map(|keys| game.taps(keys).summary()));
    for position in seen.iter().rev().skip(1) {
        assert!(game.go(Input::Undo));
        assert_eq!(&game.summary(), position);
    }
    assert!(!game.go(Input::Undo) && game.effort.assisted);
    for position in &seen[1..] {
        assert!(game.go(Input::Redo));
        assert_eq!(&game.summary(), position);
    }
    assert!(!game.go(Input::Redo));
}

#[test]
fn undoing_to_the_start_loses_no_held_piece() {
    for keys in ["c", "c!", "c!!c!"] {
        let mut game = game(Mode::Zen, "", "");
        let start = game.summary();
        game.taps(keys);
        while game.go(Input::Undo) {}
        assert_eq!(game.summary(), start, "{keys}");
    }
}

#[test]
fn a_new_lock_ends_the_redos_and_no_undo_takes_a_fault_back() {
    let mut game = game(Mode::Zen, "", "");
    assert!(game.taps("!<>!").go(Input::Undo));
    assert!(!game.taps("!").go(Input::Redo));
    assert_eq!((game.effort.faults, game.effort.locks, game.pieces()), (2, 3, 2));
}

#[test]
fn a_thousand_pieces_can_be_taken_back() {
    let mut game = game(Mode::Zen, "", "");
    game.taps(&"!".repeat(1200));
    while game.go(Input::Undo) {}
    assert_eq!(game.pieces(), 200);
}

#[test]
fn a_top_out_clears_the_field_and_can_be_undone() {
    let board = rows("#####.....", 20);
    let mut game = game(Mode::Zen, "OO", &board);
    assert_eq!((game.taps("!").status(), game.board()), (Status::Playing, String::new()));
    assert!(game.happenings().contains(&Happened::Wipe) && game.go(Input::Undo));
    assert_eq!(game.board(), board);
}

#[test]
fn no_other_mode_has_undo() {
    assert!(!game(Mode::Sprint, "", "").taps("!").go(Input::Undo));
}
