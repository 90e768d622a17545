//! A review in instalments, and the short cuts that make a review quicker.

use serde_json::{Value, to_value};

use super::exam::Player;
use super::{Reading, Review, Style, finish, played};
use crate::Mode;
use crate::bot::job::{Job, Progress};
use crate::bot::solver::{all_clear, begins_all_clear};
use crate::coach::advice::{Adviser, short_all_clear};
use crate::coach::report::bulletin::Reporter;
use crate::coach::report::moves::Turns;
use crate::coach::review_json;

/// The bulletins of a review, and its answer. They are asked for when the first is ready, and after every `slice`
/// pieces of work.
fn reported(replay: &[u8], slice: usize) -> (Vec<Value>, Value) {
    let mut reporter = Reporter::new(Review::new(replay, None).unwrap());
    let mut bulletins = Vec::new();
    for done in 1.. {
        if let Progress::Done(review) = reporter.work().unwrap() {
            return (bulletins, to_value(review).unwrap());
        }
        if done % slice == 0 || reporter.is_ready_to_open() {
            bulletins.extend(reporter.bulletin().map(|bulletin| to_value(bulletin).unwrap()));
        }
    }
    unreachable!()
}

fn all<'a>(value: &'a Value, name: &str) -> &'a [Value] {
    value[name].as_array().unwrap()
}

#[test]
fn bulletins_are_parts_of_the_finished_review() {
    let mut praised = 0;
    for (player, slice) in [(Player::Stacker, 1), (Player::Spinner, 7), (Player::Digger, 30)] {
        let replay = player.play(1, true).replay;
        let (bulletins, review) = reported(&replay, slice);
        assert_eq!(review, review_json(&replay, None).unwrap().parse::<Value>().unwrap());

        let mut told = Vec::new();
        for bulletin in &bulletins {
            told.extend(all(bulletin, "mistakes"));
            let is_judged = |mistake: &&Value| mistake["index"].as_u64() < bulletin["judged"].as_u64();
            assert_eq!(told, all(&review, "mistakes").iter().filter(is_judged).collect::<Vec<_>>());
        }
        assert!(bulletins.len() > 1 && bulletins[1..].iter().all(|later| later["outline"].is_null()));

        let outline = &bulletins[0]["outline"];
        assert_eq!(outline["game"], to_value(Turns::from(&finish(Reading::new(&replay).unwrap()))).unwrap());
        assert_eq!([&outline["style"], &outline["opener"]], [&review["style"], &review["opener"]]);
        for praise in all(outline, "praise") {
            assert!(all(&review, "praise").contains(praise));
            let mut others = all(&review, "mistakes").iter().chain(all(&review, "ideas"));
            assert!(others.all(|other| other["index"] != praise["index"]));
            praised += 1;
        }
    }
    assert!(praised > 0);
}

#[test]
fn the_first_bulletin_comes_with_the_first_mistake() {
    let (bulletins, review) = reported(&Player::Stacker.play(1, true).replay, usize::MAX);
    let first = &all(&review, "mistakes")[0];
    assert_eq!(all(&bulletins[0], "mistakes"), std::slice::from_ref(first));
    assert_eq!(bulletins[0]["judged"], first["index"].as_u64().unwrap() + 1);
}

#[test]
fn a_game_with_no_mistake_or_no_piece_has_a_bulletin_too() {
    for (keys, pieces) in [("", 0), ("leftWall hardDrop", 1)] {
        let (bulletins, _) = reported(&played(Mode::Zen, "", "OO", keys).replay(), usize::MAX);
        assert_eq!(bulletins.len(), 1);
        assert_eq!(all(&bulletins[0]["outline"]["game"], "turns").len(), pieces);
    }
}

#[test]
fn a_search_that_stops_early_agrees_with_the_whole_search() {
    let history = finish(Reading::new(&Player::Spinner.play(2, true).replay).unwrap());
    for (turn, &style) in history.turns.iter().step_by(17).zip(Style::ALL.iter().cycle()) {
        let situation = &turn.before.situation;
        let best = Adviser::new(situation, style).best().unwrap();
        for first in situation.moves().into_iter().step_by(5).chain([best, turn.played]) {
            assert_eq!(Adviser::new(situation, style).would_play(first), first == best);
        }
    }
}

#[test]
fn the_short_cuts_to_an_all_clear_agree_with_the_whole_search() {
    for (board, queue, pieces) in [("XXXXXX..../XXXXXX....", "OOSZSZ", 2), ("", "OOIIOSZ", 5)] {
        let situation = super::situation(&played(Mode::Zen, board, queue, ""));
        let moves = all_clear(&situation).unwrap();
        assert_eq!(moves.len(), pieces);
        assert_eq!(short_all_clear(&situation), (pieces <= 4).then(|| moves.clone()));
        for first in situation.moves() {
            assert_eq!(begins_all_clear(&situation, first), first == moves[0]);
        }
    }
}
