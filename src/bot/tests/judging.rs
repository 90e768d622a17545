//! The search with the network as its judge.

use crate::bot::arena::Seat;
use crate::bot::judge::Judge;
use crate::bot::{Bag, Budget, Search, Turning};
use crate::{AttackTable, Spins};

const PIECES: u32 = 600;

/// The attack of a game with a row of garbage every eight pieces, by a judge that `of` gives.
fn attack(of: fn(&Seat) -> Option<Judge>) -> u32 {
    let mut seat = Seat::new(4);
    let play = |piece| {
        seat.receive((piece % 8 == 7).into());
        let best = Search::judged(seat.situation(), of(&seat), Budget::nodes(4000)).best().unwrap();
        u32::from(seat.play(best).unwrap().attack)
    };
    (0..PIECES).map(play).sum()
}

#[test]
fn with_a_judge_it_sends_far_more_than_by_the_weights_alone() {
    let judged = attack(|seat| Judge::of(seat.situation(), Some(Bag::of(seat.bag()))));
    let alone = attack(|_| None);
    assert!(10 * judged > 12 * alone, "{judged} and {alone}");
}

#[test]
fn there_is_no_judge_under_rules_that_the_network_never_met() {
    let has_judge = |table, spins| {
        let seat = Seat::new(1).under(table, Turning { spins, ..Turning::default() });
        Judge::of(seat.situation(), None).is_some()
    };
    assert!(has_judge(AttackTable::Standard, Spins::All));
    assert!(!has_judge(AttackTable::Standard, Spins::None) && !has_judge(AttackTable::Multiplying, Spins::T));
}
