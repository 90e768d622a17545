//! Rounds under the rules about attacks.

use super::*;
use crate::room::BotLoad;

#[test]
fn grown_attacks_are_cut_by_a_handicap_and_reach_a_page_that_stays_in_step() {
    let sent = |handicap: u32, margin: u32| {
        let mut world = party(1);
        world.send(HOST, "bot", json!(3));
        let bot = world.lobby().members[1].id;
        world.send(HOST, "member", json!({ "id": bot, "handicap": handicap }));
        let rules =
            json!({ "attack": "multiplying", "messiness": 40, "marginTime": margin, "gravity": "none" });
        world.start(json!({ "rules": rules }));
        world.pass(100_000);
        let (attack, waiting) =
            (world.referee().game(1).position.tally.attack, world.referee().game(0).waiting_garbage());
        world.order(HOST, "giveUp");
        let ending = world.ending();
        assert_eq!(column(&ending, "forfeit"), json!(["gaveUp", null]));
        assert_eq!(ending["seats"][1]["sent"], attack * (100 - handicap) / 100);
        assert!(waiting > 0);
        attack
    };
    assert!(sent(30, 1) > sent(0, 0));
}

#[test]
fn a_bot_keeps_the_pace_of_the_terms_and_is_counted_by_it() {
    let mut world = party(1);
    world.send(HOST, "bot", json!(3));
    world.start(json!({ "rules": { "botPace": 250, "gravity": "none" } }));
    world.pass(10_000);
    assert_eq!(world.referee().game(1).pieces(), 40);
    assert_eq!(world.ledger.lock().unwrap().bots, BotLoad { count: 1, effort: 13 });
}

#[test]
fn effort_is_still_counted_in_masters() {
    let effort = |opponent, pace| crate::bot::levels::effort(opponent, pace);
    assert_eq!([effort(5, 0), effort(11, 0), effort(5, 200), effort(1, 200)], [1000, 2000, 1665, 0]);
}
