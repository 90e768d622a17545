//! Playing by the game's own table of attacks.

use super::options;
use crate::bot::trials::Solo;
use crate::bot::{Budget, Search, Situation, Weights};
use crate::engine::scoring::Clear;
use crate::engine::tests::overrides;
use crate::{AttackTable, Game, Mode, Options, Spins};

fn situation(rules: &str, board: &str, queue: &str, time: i64) -> Situation {
    let rules = overrides(&format!("gravity=none {rules}"));
    let mut game = Game::new(Options { rules, ..options(Mode::Versus, board, queue) }).unwrap();
    game.tick(time);
    Situation::of(&game).unwrap()
}

fn best_lock(mut situation: Situation) -> Clear {
    let best = Search::new(&situation, &Weights::ATTACK, Budget { nodes: 0, depth: 1 }).best().unwrap();
    situation.lock(best).unwrap()
}

#[test]
fn it_sends_more_than_a_bot_that_is_blind_to_the_rules() {
    use AttackTable::{Chained, Classic, Multiplying, Standard};
    for (table, spins, times) in [
        (Classic, Spins::T, 1.5),
        (Standard, Spins::None, 1.3),
        (Multiplying, Spins::All, 1.0),
        (Chained, Spins::T, 1.0),
    ] {
        let [knowing, blind] = [false, true]
            .map(|is_blind| Solo { opponent: 3, table, spins, pieces: 300, is_blind }.attack_a_piece(0..3));
        assert!(knowing > times * blind, "{table:?} {spins:?}: {knowing} and {blind}");
    }
}

#[test]
fn it_keeps_a_small_charge_but_spends_it_to_cancel_what_would_bury_it() {
    let charged = |rows, waiting| {
        let board = "########../".repeat(rows);
        best_lock(Situation { chain: 7, waiting, ..situation("attack=multiplying", &board, "OO", 0) })
    };
    assert_eq!(charged(3, 0).rows, 0);
    assert_eq!(charged(13, 8).attack, 1 + 6);
}

#[test]
fn it_knows_that_attacks_have_grown() {
    let late = situation("marginTime=1000", &"#########./".repeat(5), "II", 126_000);
    let quad = late.moves().into_iter().find(|&found| late.clone().lock(found).unwrap().rows == 4).unwrap();
    assert_eq!(late.clone().lock(quad).unwrap().attack, 8);
    let mut state = Situation { waiting: 9, ..late.clone() }.start().0;
    state.lock(quad, late.overtime);
    assert_eq!(state.waiting, 1);
}
