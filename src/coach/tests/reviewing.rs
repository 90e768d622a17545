//! Reviews.

use serde_json::{Value, json};

use super::*;
use crate::bot::Board;
use crate::bot::Spin;
use crate::bot::solver::all_clear;
use crate::coach::exam::Player;
use crate::coach::hindsight::{Aftermath, Ending};
use crate::coach::mistakes::Excuse;
use crate::coach::review_json;
use crate::engine::notation::read_board;
use crate::engine::scoring::Streak;
use crate::engine::tests::overrides;
use crate::{Input, Options};

fn report(recorder: &Recorder) -> Value {
    serde_json::from_str(&review_json(&recorder.replay(), None).unwrap()).unwrap()
}

/// Plays each piece that comes where the picture has it.
fn build(picture: &str, queue: &str, pieces: usize) -> Recorder {
    let (field, mut recorder) = (read_board(picture, 10).unwrap(), played(Mode::Marathon, "", queue, ""));
    for _ in 0..pieces {
        let is_drawn = |placed: &Move| {
            placed.cells().iter().all(|&(x, y)| field.code(x as usize, y as usize) == placed.piece as u8 + 1)
        };
        let placed = situation(&recorder).moves().into_iter().find(is_drawn).unwrap();
        make(&mut recorder, placed);
    }
    recorder
}

#[test]
fn scripted_players_are_judged_rightly() {
    for &player in Player::EACH {
        let exam::Score { misdrops: [found, lasting], spared, sound, meant } = player.score(2000..2003);
        let said = format!("{}: {found} and {spared} of {lasting}, {sound:?}, {meant:?}", player.name());
        assert!(found >= 2 && (found + spared) * 10 >= lasting * 9, "{said}");
        assert!(sound[1] >= 100 && sound[0] * 200 <= sound[1] && meant[0] * 100 <= meant[1], "{said}");
    }
}

#[test]
fn openers_that_worked_are_praised_and_not_marked() {
    let mut tki = build(".......J../L..ZZ.SJJJ/L...ZZSSOO/LL.IIIISOO", "ILOSZJTSZSZSZ", 6);
    assert_eq!(marks(&review(&tki)), [], "it isn't marked while it waits for its T either");
    follow_hints(&mut tki, Some(Style::Spins), 1);
    let mut perfect = build("LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT", "JOLZTSIIJTLOS", 6);
    all_clear(&situation(&perfect)).unwrap().into_iter().for_each(|placed| make(&mut perfect, placed));
    for (recorder, feat) in [(tki, "spin"), (perfect, "allClear")] {
        for &style in Style::ALL {
            let findings = review_as(&recorder, Some(style));
            assert_eq!((marks(&findings), findings.accuracy()), (vec![], 100));
            assert_eq!(findings.praise.last().unwrap().feat.name(), feat);
        }
    }
}

#[test]
fn one_t_spin_double_makes_a_player_of_spins() {
    let keys = "rotateCw softDrop rotateCw hardDrop";
    let mut game = history(&played(Mode::Marathon, T_SLOT, "TI", keys));
    assert!(game.turns[0].is_big_spin());
    let mut quad = game.turns[0].clone();
    (quad.played.spin, quad.clear) =
        (Spin::None, Some(Streak::default().lock(4, Spin::None, false, Default::default())));
    game.turns.extend(vec![quad; 10]);
    assert_eq!(Style::of(&game), Style::Spins);
}

#[test]
fn classic_games_are_refused() {
    assert!(review_json(&played(Mode::Tall, "", "", "").replay(), None).is_err());
}

#[test]
fn a_gap_that_lasts_is_charged_by_the_rows_on_top_of_it() {
    let mended_after = |waits: &str| {
        let queue = format!("O{}II", "O".repeat(waits.matches("hardDrop").count()));
        let keys = format!("hardDrop {waits} leftWall hardDrop rightWall hardDrop");
        report(&played(Mode::Sprint, "LLLL.LLLLL", &queue, &keys))
    };
    assert_eq!(mended_after("")["accuracy"], 100, "three pieces make a means to a clear");
    let mut recorder = played(Mode::Sprint, "LLLL.LLL..", "OIJLSZT", "hardDrop");
    while !situation(&recorder).board.covered().is_empty() {
        follow_hints(&mut recorder, None, 1);
    }
    let (slow, pieces) = (report(&recorder), recorder.game().pieces());
    let mistake = &slow["mistakes"][0];
    assert_eq!((&mistake["index"], &mistake["reason"]), (&json!(0), &json!("hole")), "{slow}");
    let aftermath = &mistake["aftermath"];
    assert_eq!(*aftermath, json!({ "mended": true, "pieces": pieces - 1, "rows": 2 }));
    let cost = 1 + 2 * 2 + 1;
    assert_eq!((&mistake["cost"], &slow["accuracy"]), (&json!(cost), &json!(100 * pieces / (pieces + cost))));
    let line = mistake["line"].as_array().unwrap();
    assert_eq!((line.len(), &line[0]["board"], &line[0]["covers"]), (5, &json!("LLLL.LLL.."), &json!([])));
}

#[test]
fn reasons_name_what_was_covered() {
    let well = "JJJJJJJJJ./".repeat(4);
    let aside = " leftWall hardDrop".repeat(3);
    let cases = [
        (&*well, "JOOOISZ", "rotate180 rightWall hardDrop", "well"),
        ("LLLL.LL...", "OOOOIJL", "hardDrop", "hole"),
        ("####.##...", "OOOOIJL", "hardDrop", "hole"),
        ("####.#####/#.########", "OOOOLJT", "hardDrop", "garbage"),
    ];
    let found = cases.map(|(board, queue, keys, _)| {
        marks(&review(&played(Mode::Sprint, board, queue, &(keys.to_owned() + &aside))))
    });
    assert_eq!(found, cases.map(|(.., reason)| [(0, reason)]));
}

#[test]
fn a_gap_that_was_forced_is_charged_to_the_move_that_forced_it() {
    // The I fills the only steps that an S or a Z can lie on.
    let recorder = played(Mode::Sprint, ".LL....LLL/.LLLLLLLLL", "ISZSZOLJ", &"hardDrop ".repeat(6));
    let marks = marks(&review(&recorder));
    assert!(marks[0] == (0, "noPlace") && marks.iter().all(|&(index, _)| index != 1), "{marks:?}");
}

#[test]
fn a_spoilt_spin_is_a_fault_only_for_a_player_of_spins() {
    let recorder = played(Mode::Zen, T_SLOT, "TTIJLSZ", "rotateCw hardDrop");
    assert_eq!(marks(&review_as(&recorder, Some(Style::Spins))), [(0, "spinSpoilt")]);
    let stacker = review(&recorder);
    assert_eq!((marks(&stacker), stacker.ideas[0].theme.name()), (vec![], "spinReady"));
    assert_eq!(review_as(&recorder, Some(Style::Lines)).ideas, []);
}

#[test]
fn a_missed_all_clear_is_an_idea_with_its_moves() {
    let keys = "leftWall hardDrop leftWall hardDrop";
    let findings = review(&played(Mode::Zen, "JJJJJJ..../JJJJJJ....", "OOSZSZS", keys));
    let (idea, mut board) = (&findings.ideas[0], findings.history.turns[0].before.situation.board);
    idea.line.iter().for_each(|&placed| _ = board.lock(placed));
    assert_eq!((marks(&findings), idea.theme.name(), board), (vec![], "allClearReady", Board::default()));
}

#[test]
fn a_lost_game_names_the_quad_or_the_way_out_that_it_missed() {
    let tall = "JJJJJJJJJ./".repeat(18);
    let lost = |queue, keys| marks(&review(&played(Mode::Marathon, &tall, queue, keys)));
    assert_eq!(lost("IOOOOOO", "hardDrop hardDrop")[0], (0, "quadReady"));
    assert_eq!(lost("OOOIOOO", "hardDrop hardDrop"), [(1, "topOut")]);
}

#[test]
fn a_tower_is_a_fault_near_the_top_whether_or_not_the_game_is_lost() {
    let towers =
        |drops| marks(&review(&played(Mode::Marathon, "", &"O".repeat(20), &"hardDrop ".repeat(drops))));
    assert_eq!((towers(7), towers(9)), (vec![], vec![(7, "tower"), (8, "tower")]));
    let lost = towers(11);
    assert!(lost.starts_with(&towers(9)), "{lost:?}");
    assert_eq!(lost.last().unwrap().1, "topOut");
}

#[test]
fn a_gap_that_is_no_mistake_has_its_excuse() {
    let excuse = |board, queue, keys| Excuse::of(&history(&played(Mode::Zen, board, queue, keys)).turns);
    let found = [
        excuse("", "OI", "hardDrop"),
        excuse("", "SZ", "hardDrop"),
        excuse("LLLL.LL...", "OI", "hardDrop"),
        excuse("JJJJJ.....", "OIOO", "hardDrop rightWall softDrop leftWall hardDrop"),
        excuse("JJJ...JJJJ/JJJJ.JJJJJ", "OTOO", "left left hardDrop rotateCw softDrop rotateCw hardDrop"),
    ];
    assert_eq!(
        found.map(|excuse| excuse.map_or("", Excuse::name)),
        ["", "forced", "late", "soonMended", "cameOff"]
    );
}

#[test]
fn a_player_of_small_clears_is_judged_by_lines() {
    let style = |board: &str, keys: &str| review(&played(Mode::Marathon, board, "IIII", keys)).style;
    assert_eq!(style(&"JJJ....JJJ/".repeat(5), &"hardDrop ".repeat(4)), Style::Lines);
    assert_eq!(style(&"JJJJJ.JJJJ/".repeat(5), "rotateCw hardDrop"), Style::Quads);
}

#[test]
fn every_mistake_is_listed_and_a_review_repeats() {
    let recorder = played(Mode::Marathon, "", "", &"hardDrop ".repeat(30));
    let first = report(&recorder);
    let mistakes = first["mistakes"].as_array().unwrap();
    assert!(mistakes.len() > 5 && first["focus"] == json!({ "habit": "hole", "index": 1 }), "{first}");
    for mistake in mistakes {
        assert_eq!(mistake["severity"] == "blunder", mistake["reason"] == "topOut", "{mistake}");
    }
    assert!(first["accuracy"].as_u64() < Some(30) && first["pieces"] == recorder.game().pieces());
    assert_eq!(report(&recorder), first);
}

#[test]
fn time_and_keys_are_reviewed() {
    let mut recorder = played(Mode::Sprint, "", "OOOOO", "");
    let walk = "left left left left hardDrop";
    for keys in [walk, "left left hardDrop", walk] {
        press_every(100, &mut recorder, keys);
    }
    press_every(4000, &mut recorder, "hardDrop");
    press_every(100, &mut recorder, "right right hardDrop");
    let report = report(&recorder);
    assert_eq!(
        report["hesitations"],
        json!({ "usual": 500, "lost": 3500, "longest": [{ "index": 3, "lost": 3500 }] })
    );
    let finesse = &report["finesse"];
    assert_eq!((&finesse["faults"], &finesse["lost"]), (&json!(recorder.game().effort.faults), &json!(600)));
    let shape = &finesse["shapes"][0];
    assert_eq!(
        json!([shape["piece"], shape["times"], shape["faults"], shape["keys"]]),
        json!(["O", 2, 6, ["leftWall", "hardDrop"]])
    );
    assert_eq!(json!([report["costs"]["hesitation"], report["costs"]["finesse"]]), json!([7, 1]));
}

fn moves(recorder: &Recorder) -> Vec<(Move, Situation)> {
    history(recorder).turns.into_iter().map(|turn| (turn.played, turn.before.situation)).collect()
}

#[test]
fn undone_pieces_are_left_out_and_redone_ones_kept() {
    let after = |keys, inputs: &[Input], then| {
        let mut recorder = played(Mode::Zen, "", "", keys);
        inputs.iter().for_each(|&input| assert!(recorder.input(Side::Player, input, 0).unwrap()));
        press(&mut recorder, then);
        moves(&recorder)
    };
    let (one, two) = ("leftWall hardDrop", "leftWall hardDrop rightWall hardDrop");
    assert_eq!(after(two, &[Input::Undo], ""), after(one, &[], ""));
    assert_eq!(after(two, &[Input::Undo, Input::Undo, Input::Redo, Input::Redo], ""), after(two, &[], ""));
    assert_eq!(after("hardDrop hardDrop", &[Input::Undo, Input::Undo], two), after(two, &[], ""));
}

#[test]
fn an_entry_delay_changes_nothing_that_is_judged() {
    let under = |rules| {
        let mut recorder =
            Recorder::new(Options { rules: overrides(rules), ..options(Mode::Zen, "", "") }).unwrap();
        press_every(1000, &mut recorder, &"hardDrop ".repeat(20));
        moves(&recorder)
    };
    assert_eq!(under("entryDelay=300"), under(""));
    assert_eq!(under("").len(), 20);
}

#[test]
fn a_far_all_clear_excuses_only_an_opener() {
    let mut turns = history(&played(Mode::Zen, "", &"O".repeat(16), &"leftWall hardDrop ".repeat(8))).turns;
    assert_eq!((turns[0].age, turns[7].age), (0, 7));
    let keys = "hardDrop".to_owned() + &" leftWall hardDrop rightWall hardDrop".repeat(7);
    turns = history(&played(Mode::Zen, "LLLL.LL...", &"O".repeat(16), &keys)).turns;
    turns[14].clear = Some(Streak::default().lock(2, Spin::None, true, Default::default()));
    assert_eq!(Excuse::of(&turns), Some(Excuse::CameOff));
    turns[0].age = 6;
    assert_eq!(Excuse::of(&turns), Some(Excuse::NoBetter));
}

#[test]
fn a_gap_that_outlasts_the_horizon_is_not_called_unmended() {
    let aftermath = |rounds| {
        let mut turns = history(&played(Mode::Zen, "LLLL.LL...", "OOO", "hardDrop leftWall hardDrop")).turns;
        let waiting = turns.pop().unwrap();
        turns.extend(vec![waiting; rounds]);
        Aftermath::of(&turns).map(|aftermath| (aftermath.ending, aftermath.pieces))
    };
    assert_eq!([200, 201].map(aftermath), [Some((Ending::Left, 200)), Some((Ending::Unknown, 200))]);
}
