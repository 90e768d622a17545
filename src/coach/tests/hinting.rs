//! Hints, and verdicts on a second try.

use serde_json::{Value, json};

use super::*;
use crate::bot::Spin;
use crate::coach::attempt::{Aim, Verdict};
use crate::coach::report::moves::Hint;
use crate::engine::tests::overrides;
use crate::{Input, Options};

fn hint(recorder: &Recorder, style: Option<Style>) -> Value {
    serde_json::to_value(history(recorder).hint(style, false).map(Hint::from)).unwrap()
}

#[test]
fn a_hints_keys_bring_the_piece_to_its_cells() {
    let mut recorder = played(Mode::Zen, T_SLOT, "", "");
    for wander in ["", "leftWall", "hold", "rotateCw softDrop", "", "rotate180 right", ""] {
        press(&mut recorder, wander);
        let hint = hint(&recorder, Some(Style::Spins));
        let keys: Vec<_> = hint["keys"].as_array().unwrap().iter().map(|key| key.as_str().unwrap()).collect();
        let (drop, steering) = keys.split_last().unwrap();
        press(&mut recorder, &(steering.join(" ") + " softDrop"));
        let (game, (at, _)) = (recorder.game(), recorder.game().pose().unwrap());
        let cells = game.rules.shapes.cells(at).map(|cell| json!(game.on_screen(cell)));
        assert!(cells.iter().all(|cell| hint["cells"].as_array().unwrap().contains(cell)), "{hint}");
        assert_eq!((*drop, &hint["piece"]), ("hardDrop", &json!(at.piece.name())));
        press(&mut recorder, drop);
    }
}

#[test]
fn a_game_that_has_ended_has_no_hint() {
    assert_eq!(hint(&played(Mode::Sprint, "", "", &"hardDrop ".repeat(30)), None), Value::Null);
}

#[test]
fn a_hint_says_why() {
    let (quad, lower) = ("JJJJJJJJJ./".repeat(5), "JJJJJJJ.../JJJJJJJJJ./JJJJJJJJJ./JJJJJJJJJ.");
    let cases = [
        (Style::Spins, T_SLOT, "TSZSZSZ", "spin", 2),
        (Style::Spins, "###......./###...####/####.#####/####.#####", "OOTOOOO", "setsUpSpin", 2),
        (Style::Quads, &quad, "ILOJTZS", "quad", 4),
        (Style::Quads, lower, "OOISSSS", "setsUpQuad", 4),
        (Style::Quads, "JJJJJJ..../JJJJJJ....", "OOSZSZS", "allClear", 2),
        (Style::Lines, "JJJJJJ..../#JJJJJJJJ./#JJJJJJJJ.", "IIOOOOO", "clears", 1),
        (Style::Lines, "", "TLJSZOI", "clean", 0),
    ];
    let found = cases.map(|(style, board, queue, ..)| {
        let hint = hint(&played(Mode::Zen, board, queue, ""), Some(style));
        json!([hint["reason"], hint["count"]])
    });
    assert_eq!(found, cases.map(|(.., reason, count)| json!([reason, count])));
}

#[test]
fn only_a_player_of_spins_is_told_to_build_a_slot() {
    let recorder = played(Mode::Zen, "JJJ......./JJJ...JJJJ/JJJJ.JJJJJ/JJJJJJJJJ.", "STOSZOS", "");
    let sets_up = Style::ALL.iter().map(|&style| hint(&recorder, Some(style))["reason"] == "setsUpSpin");
    assert_eq!(sets_up.collect::<Vec<_>>(), [false, false, true]);
}

#[test]
fn hints_follow_the_style_and_the_review_agrees_with_them() {
    let clears = [None, Some(Style::Lines), Some(Style::Quads), Some(Style::Spins)].map(|style| {
        let mut recorder = played(Mode::Zen, "", "", "");
        follow_hints(&mut recorder, style, 35);
        let findings = review_as(&recorder, style);
        assert_eq!(marks(&findings), [], "{style:?}");
        let rows = |kind: fn(&&_) -> bool| -> u8 {
            findings.history.turns.iter().filter(kind).map(|turn| turn.rows()).sum()
        };
        (rows(|turn| turn.rows() == 4), rows(|turn| turn.spun()))
    });
    let [auto, lines, quads, spins] = clears;
    assert!(auto == quads && quads.0 >= 8 && quads.0 > lines.0 && spins.1 >= 6 && quads.1 == 0, "{clears:?}");
}

#[test]
fn an_all_clear_in_sight_is_drawn_and_heeds_a_spent_hold() {
    let sight = |queue, keys| history(&played(Mode::Zen, "####....##/####....##", queue, keys)).all_clear();
    assert_eq!(sight("SIIZZZZ", ""), Some((2, "####IIII##/####IIII##".into())));
    assert_eq!(sight("ISIZZZZ", ""), Some((2, "####IIII##/####IIII##".into())));
    assert_eq!(sight("ISIZZZZ", "hold"), None);
}

#[test]
fn hints_lead_to_a_long_all_clear_when_asked_to() {
    let mut recorder = played(Mode::Zen, "_______XXX/________XX/XX____XXXX/XX_____XXX", "TIOLJSZ", "");
    for left in (1..=6).rev() {
        let hint = history(&recorder).hint(None, true).unwrap();
        assert_eq!((hint.point.0.name(), hint.point.1), ("allClear", left));
        make(&mut recorder, hint.best);
    }
    assert!(situation(&recorder).board.is_empty());
}

#[test]
fn a_second_try_gets_a_verdict() {
    let verdict = |board, queue, keys, aim| {
        let [game, tried] = ["hardDrop", keys].map(|keys| history(&played(Mode::Zen, board, queue, keys)));
        game.verdict(0, &tried, Aim::read(aim).unwrap(), None)
    };
    let tries = ["", "hardDrop", "leftWall hardDrop", "right right right hardDrop"]
        .map(|keys| verdict("LLLL.LL...", "OIJLSZT", keys, "hole"));
    assert_eq!(tries, [None, Some(Verdict::Poor("hole")), Some(Verdict::Good), Some(Verdict::Best)]);
    let spin = |keys| verdict(T_SLOT, "TLOJIZS", keys, "spinReady");
    assert_eq!(spin("rotateCw softDrop rotateCw hardDrop"), Some(Verdict::Best));
    assert_eq!(spin("rightWall hardDrop"), Some(Verdict::Poor("spinReady")));
    assert!(Aim::read("luck").is_err());
}

#[test]
fn a_try_is_judged_as_the_review_judged_its_position() {
    let mut marked = 0;
    for seed in 0..6 {
        let mut recorder = Recorder::new(Options {
            seed,
            rules: overrides("garbageDelay=100"),
            ..options(Mode::Versus, "", "")
        })
        .unwrap();
        for keys in ["leftWall", "", "rightWall", "rotateCw left left"].iter().cycle().take(24) {
            let time = i64::from(recorder.game().time());
            recorder.input(Side::Player, Input::Garbage(1), time).unwrap();
            press(&mut recorder, &format!("{keys} hardDrop"));
        }
        let Findings { history: game, mistakes, style, .. } = review(&recorder);
        for mistake in &mistakes[mistakes.len() - 3..] {
            let verdict = |placed| {
                let mut tried = history(&recorder);
                tried.turns[0].played = placed;
                game.verdict(mistake.index, &tried, Aim::Avoid(mistake.reason), Some(style)).unwrap()
            };
            let turn = &game.turns[mistake.index];
            assert!(matches!(verdict(turn.played), Verdict::Poor(_)), "{mistake:?}");
            assert_eq!(verdict(mistake.better[0]), Verdict::Best);
            marked += usize::from(turn.before.situation.waiting > 0);
        }
    }
    assert!(marked > 10, "only {marked} had garbage waiting");
}

#[test]
fn the_coachs_own_move_is_best_whether_or_not_it_is_spun_in() {
    let replay = include_bytes!("../../../tests/samples/own-move.fourfall");
    let recorder = Recorder::from_replay(replay).unwrap();
    let Findings { history: game, mistakes, ideas, style, .. } = review(&recorder);
    let shown = mistakes.iter().map(|mistake| (mistake.index, Aim::Avoid(mistake.reason), mistake.better[0]));
    let mut idle_spins = Vec::new();
    for (index, aim, advised) in
        shown.chain(ideas.iter().map(|idea| (idea.index, Aim::Find(idea.theme), idea.line[0])))
    {
        let (mut tried, mut board) = (history(&recorder), game.turns[index].before.situation.board);
        tried.turns[0].played = advised;
        if advised.spin != Spin::None && board.lock(advised) == 0 {
            tried.turns[0].played.spin = Spin::None;
            idle_spins.push(index + 1);
        }
        assert_eq!(game.verdict(index, &tried, aim, Some(style)), Some(Verdict::Best), "piece {}", index + 1);
    }
    assert!(idle_spins.contains(&4) && idle_spins.contains(&52), "{idle_spins:?}");
}
