//! Hints and reviews.

use super::{finish, options, tap};
use crate::bot::hint::{Advice, Hint};
use crate::bot::review::{Report, Review};
use crate::engine::tests::overrides;
use crate::{Action, Input, Mode, Options, Recorder, Side};

const T_SLOT: &str = "####....../###...####/####.#####/####.#####";

/// Presses keys by a hint's names for them.
fn press(recorder: &mut Recorder, keys: &str) {
    for key in keys.split_whitespace() {
        let (action, count) = match key {
            "leftWall" => (Action::Left, 10),
            "rightWall" => (Action::Right, 10),
            "softDrop" => (Action::SoftDrop, 22),
            "down" => (Action::SoftDrop, 1),
            _ => (Action::from_name(key).unwrap(), 1),
        };
        let time = i64::from(recorder.game().time()) + 10;
        (0..count).for_each(|_| tap(recorder, Side::Player, action, time));
    }
}

fn played(mode: Mode, board: &str, queue: &str, keys: &str) -> Recorder {
    let mut recorder = Recorder::new(options(mode, board, queue)).unwrap();
    press(&mut recorder, keys);
    recorder
}

fn hint(recorder: &Recorder) -> Option<Advice> {
    finish(Hint::new(&recorder.replay()).unwrap())
}

fn review(recorder: &Recorder) -> Report {
    finish(Review::new(&recorder.replay()).unwrap())
}

fn reasons(recorder: &Recorder) -> Vec<&'static str> {
    review(recorder).mistakes.iter().map(|mistake| mistake.reason.name()).collect()
}

#[test]
fn a_hints_keys_bring_the_piece_to_its_cells() {
    let mut recorder = played(Mode::Zen, T_SLOT, "", "");
    for wander in ["", "leftWall", "hold", "rotateCw softDrop", "", "rotate180 right", ""] {
        press(&mut recorder, wander);
        let Advice { best, keys } = hint(&recorder).unwrap();
        let (drop, steering) = keys.split_last().unwrap();
        press(&mut recorder, &(steering.join(" ") + " softDrop"));
        let (game, (at, _)) = (recorder.game(), recorder.game().piece().unwrap());
        let cells = game.rules.shapes.cells(at).map(|cell| game.on_screen(cell));
        assert!(cells.iter().all(|cell| best.cells.contains(cell)), "{best:?}");
        assert_eq!((*drop, best.piece), ("hardDrop", at.piece));
        press(&mut recorder, drop);
    }
}

#[test]
fn a_game_that_has_ended_has_no_hint() {
    assert_eq!(hint(&played(Mode::Sprint, "", "", &"hardDrop ".repeat(30))), None);
}

#[test]
fn classic_games_are_refused() {
    let replay = played(Mode::Tall, "", "", "").replay();
    assert!(Hint::new(&replay).is_err() && Review::new(&replay).is_err());
}

#[test]
fn a_clean_single_in_sprint_is_no_mistake() {
    assert!(reasons(&played(Mode::Sprint, "###....###/#########.", "IOLJSZT", "hardDrop")).is_empty());
}

#[test]
fn following_the_hints_makes_no_mistake() {
    let mut recorder = played(Mode::Zen, "", "", "");
    for _ in 0..14 {
        let keys = hint(&recorder).unwrap().keys;
        press(&mut recorder, &keys.join(" "));
    }
    assert!(reasons(&recorder).is_empty());
}

#[test]
fn a_covered_hole_is_a_mistake_that_can_be_tried_again() {
    let recorder = played(Mode::Sprint, "LLLL.LL...", "OIJLSZT", "hardDrop");
    let review = review(&recorder);
    let mistake = &review.mistakes[0];
    assert_eq!((mistake.index, mistake.reason.name(), mistake.time), (0, "hole", 0));
    assert_eq!(mistake.played.cells, [(4, 21), (5, 21), (4, 20), (5, 20)]);
    assert_eq!(mistake.field[220..], [2, 2, 2, 2, 0, 2, 2, 0, 0, 0]);
    assert_eq!((&*mistake.options.board, &*mistake.options.queue), ("LLLL.LL...", "OIJLSZT"));
}

#[test]
fn reasons_name_what_was_lost() {
    let well = "JJJJJJJJJ./".repeat(4);
    let cases = [
        (Mode::Zen, T_SLOT, "TTIJLSZ", "rotateCw left left hardDrop", "spinReady"),
        (Mode::Zen, "JJJJJJJJ../JJJJJJJJ..", "OSZSZSZ", "hardDrop", "allClearReady"),
        (Mode::Zen, &well, "JSZOITL", "rotate180 rightWall hardDrop", "well"),
        (Mode::Zen, "LLLL.LL...", "OTSZIJL", "hardDrop", "hole"),
        (Mode::Sprint, "####.#####/#.########", "OLJTSZI", "hardDrop", "garbage"),
    ];
    let found = cases.map(|(mode, board, queue, keys, _)| reasons(&played(mode, board, queue, keys)));
    assert_eq!(found, cases.map(|(.., reason)| [reason]));
}

#[test]
fn a_review_repeats_and_keeps_the_worst_five_in_order() {
    let recorder = played(Mode::Marathon, "", "", &"hardDrop ".repeat(30));
    let first = review(&recorder);
    assert_eq!(first.worths.len(), recorder.game().pieces() as usize);
    let indices: Vec<_> = first.mistakes.iter().map(|mistake| mistake.index).collect();
    assert!(indices.len() == 5 && indices.is_sorted(), "{indices:?}");
    assert_eq!(review(&recorder), first);
}

#[test]
fn undone_pieces_are_left_out_and_redone_ones_kept() {
    let worth = |keys, inputs: &[Input], then| {
        let mut recorder = played(Mode::Zen, "", "", keys);
        inputs.iter().for_each(|&input| assert!(recorder.input(Side::Player, input, 0).unwrap()));
        press(&mut recorder, then);
        review(&recorder).worths
    };
    let (one, two) = ("leftWall hardDrop", "leftWall hardDrop rightWall hardDrop");
    assert_eq!(worth(two, &[Input::Undo], ""), worth(one, &[], ""));
    assert_eq!(worth(two, &[Input::Undo, Input::Undo, Input::Redo, Input::Redo], ""), worth(two, &[], ""));
    assert_eq!(worth("hardDrop hardDrop", &[Input::Undo, Input::Undo], two), worth(two, &[], ""));
}

#[test]
fn an_entry_delay_changes_nothing_in_a_review() {
    let reviewed = |rules| {
        let mut recorder =
            Recorder::new(Options { rules: overrides(rules), ..options(Mode::Zen, "", "") }).unwrap();
        (1..=8).for_each(|second| tap(&mut recorder, Side::Player, Action::HardDrop, second * 1000));
        let Report { worths, mistakes } = review(&recorder);
        (worths, mistakes.into_iter().map(|mistake| (mistake.index, mistake.options)).collect::<Vec<_>>())
    };
    assert_eq!(reviewed("entryDelay=300"), reviewed(""));
    assert_eq!(reviewed("").0.len(), 8);
}
