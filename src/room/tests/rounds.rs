//! Rounds: their deadlines, their results, their bots, and those who cheat in them.

use super::*;
use crate::room::BotLoad;
use crate::room::wire::{ClientBytes, Report};

#[test]
fn a_round_starts_once_everyone_is_ready_and_new_terms_cancel_that() {
    let mut world = party(2);
    world.send(1, "ready", json!(true));
    world.send(HOST, "terms", narrow());
    world.send(HOST, "ready", json!(true));
    assert!(!world.lobby().starting);
    world.send(1, "ready", json!(true));
    assert_eq!(world.until(World::is_round_on), 1500);
    world.send(HOST, "terms", json!({ "mode": "sprint" }));
    assert_eq!(world.refusals(HOST), [Refusal::RoundOn]);
}

#[test]
fn a_tie_at_time_up_or_at_shutdown_is_a_tie() {
    for is_shutdown in [false, true] {
        let mut world = party_under(Limits { round_seconds: 5, ..Limits::default() }, 2);
        world.start(json!({}));
        if is_shutdown {
            world.room.drain(0, world.now);
        }
        let ending = world.ending();
        assert_eq!(
            (column(&ending, "place"), column(&ending, "status")),
            (json!([1, 1]), json!(["over", "over"]))
        );
        assert_eq!((&ending["tie"], &ending["winners"]), (&json!(true), &json!([])));
        assert!(world.lobby().members.iter().all(|member| member.wins == 0));
        assert!(world.pages.iter().all(|page| page.round.as_ref().unwrap().follower.referee.is_over()));
    }
}

#[test]
fn at_time_up_whoever_has_sent_the_most_wins_from_any_seat() {
    for attacker in [0, 1] {
        let mut world = party_under(Limits { round_seconds: 3, ..Limits::default() }, 2);
        world.pages[attacker].pace = 200;
        world.start(narrow());
        let ending = world.ending();
        assert_eq!(
            (&ending["winners"], column(&ending, "forfeit")),
            (&json!([attacker]), json!(["timeUp", "timeUp"]))
        );
    }
}

#[test]
fn a_clock_that_stops_loses_and_two_that_stop_together_tie() {
    for (dropped, winners) in [(vec![0], json!([1])), (vec![1], json!([0])), (vec![0, 1], json!([]))] {
        let mut world = party(2);
        world.start(json!({}));
        dropped.iter().for_each(|&page| world.cut(page));
        assert!((7800..=8020).contains(&world.until(|world| !world.is_round_on())));
        assert_eq!(world.ending()["winners"], winners);
    }
}

#[test]
fn going_silent_does_not_beat_someone_who_tops_out_later() {
    let mut world = party(2);
    world.start(json!({ "rules": { "gravity": "instant", "lockDelay": 200 } }));
    world.cut(HOST);
    let ending = world.ending();
    assert_eq!((&ending["winners"], column(&ending, "forfeit")), (&json!([1]), json!(["behind", null])));
}

#[test]
fn the_rest_of_a_race_are_told_how_long_they_have() {
    let mut world = party(2);
    world.pages[1].pace = 60;
    world.start(json!({ "mode": "sprint", "rules": { "gravity": 10_000 } }));
    world.until(|world| !world.referee().is_playing(1));
    let finish = world.referee().game(1).time();
    let left = world.pages[HOST].round.as_ref().unwrap().progress.deadline - finish;
    assert!((60_000..60_100).contains(&left), "{left}");
    assert_eq!(column(&world.ending(), "forfeit"), json!(["timeUp", null]));
}

#[test]
fn a_race_waits_for_whoever_could_still_beat_a_handicapped_time() {
    let mut world = party_under(Limits { straggler_seconds: 0, ..Limits::default() }, 2);
    (world.pages[0].pace, world.pages[1].pace) = (60, 80);
    world.send(HOST, "member", json!({ "handicap": 70 }));
    world.start(json!({ "mode": "sprint" }));
    let ending = world.ending();
    assert_eq!((column(&ending, "status"), &ending["winners"]), (json!(["won", "won"]), &json!([1])));
    assert_eq!(column(&ending, "counted"), json!([world.referee().game(0).time() * 170 / 100, null]));
}

#[test]
fn a_report_that_no_honest_page_sends_loses_the_round() {
    fn change(bytes: &mut Vec<u8>, change: fn(&mut Report)) {
        let Some(ClientBytes::Report(round, mut report)) = ClientBytes::read(bytes) else { panic!() };
        change(&mut report);
        *bytes = ClientBytes::Report(round, report).write();
    }
    type Lie = fn(&mut Vec<u8>);
    let lies: [(Lie, &str); 5] = [
        (|bytes| change(bytes, |report| report.checksum ^= 1), "outOfStep"),
        (|bytes| change(bytes, |report| report.offset += 1), "outOfStep"),
        (|bytes| change(bytes, |report| report.records = &[0xff; 9]), "outOfStep"),
        (|bytes| change(bytes, |report| report.records = &[0xff, 4, 1]), "outOfStep"),
        (|bytes| change(bytes, |report| report.clock += 5000), "ahead"),
    ];
    for (lie, why) in lies {
        let mut world = party(2);
        world.pages[1].tamper = Some(lie);
        world.start(narrow());
        assert_eq!(column(&world.ending(), "forfeit"), json!([null, why]));
    }
}

#[test]
fn garbage_has_to_be_taken_and_a_journal_has_a_limit() {
    let mut world = party(2);
    (world.pages[0].pace, world.pages[1].refuses_garbage) = (600, true);
    world.start(json!({ "rules": { "width": 4, "rows": 36 } }));
    assert_eq!(column(&world.ending(), "forfeit"), json!([null, "garbage"]));

    let mut world = party_under(Limits { journal_bytes: 120, ..Limits::default() }, 2);
    world.pages[1].pace = 100;
    world.start(json!({}));
    assert_eq!(column(&world.ending(), "forfeit"), json!([null, "tooLarge"]));
}

#[test]
fn everyone_keeps_their_number_in_the_replay_and_nobody_can_pass_for_a_bot() {
    let mut world = party(3);
    world.send(HOST, "member", json!({ "seated": false }));
    world.send(2, "name", json!("🤖1"));
    [1, 1].into_iter().for_each(|strength| world.send(HOST, "bot", json!(strength)));
    world.start(json!({}));
    let replay = crate::replay::envelope::seal(&world.referee().bundle(0));
    let verdict: Value = crate::Limits::default().verify_to_json(&replay).unwrap().parse().unwrap();
    assert_eq!(column(&verdict["round"], "number"), json!([2, 3, 1, 2]));
    assert_eq!(column(&verdict["round"], "bot"), json!([null, null, 1, 1]));
    assert_eq!(column(&verdict["round"], "name"), json!(["", "🤖1", "", ""]));
}

#[test]
fn a_bot_plays_at_its_pace_and_holds_its_share_only_meanwhile() {
    let mut world = party(1);
    let load = |world: &World| world.ledger.lock().unwrap().bots;
    world.send(HOST, "bot", json!(3));
    world.start(json!({ "mode": "ultra" }));
    world.pass(18_000);
    assert_eq!((world.referee().game(1).pieces(), load(&world).count), (20, 1));
    assert!(world.referee().game(1).lines() > 0);
    world.order(HOST, "end");
    assert!(world.is_round_on());
    world.order(HOST, "giveUp");
    assert!((60_000..60_100).contains(&world.until(|world| !world.is_round_on())));
    assert_eq!(load(&world), BotLoad::default());
}

#[test]
fn a_round_that_cannot_begin_says_why_and_leaves_nobody_ready() {
    let mut world = party(1);
    world.order(HOST, "start");
    world.send(HOST, "bot", json!(1));
    world.ledger.lock().unwrap().most_bots = 0;
    world.order(HOST, "start");
    world.send(HOST, "terms", narrow());
    world.send(HOST, "ready", json!(true));
    assert_eq!(world.refusals(HOST), [Refusal::OneSide, Refusal::NoBots, Refusal::BotRules]);
    assert!(!world.lobby().members[0].ready);
}

#[test]
fn a_draining_room_finishes_its_round_and_takes_only_its_members_back() {
    let mut world = party(2);
    world.start(json!({ "mode": "ultra" }));
    world.room.drain(20, world.now);
    world.join();
    world.reload(1);
    assert_eq!([world.pages[1].closed, world.pages[2].closed], [None, Some(Refusal::Shutdown)]);
    assert!((20_000..20_100).contains(&world.until(|world| world.room.is_closed())));
    assert!(world.pages[..2].iter().all(|page| page.closed == Some(Refusal::Shutdown)));
}

#[test]
fn a_class_of_32_plays_versus_and_races() {
    for terms in [narrow(), json!({ "mode": "sprint" })] {
        let mut world = party(33);
        world.send(HOST, "member", json!({ "seated": false }));
        world.send(32, "member", json!({ "seated": true }));
        world.pages.iter_mut().zip(0..).for_each(|(page, at)| (page.pace, page.delay) = (100 + 20 * at, 20));
        world.pages[HOST].delay = 0;
        world.start(terms);
        let ending = world.ending();
        assert_eq!((world.referee().seats(), ending["winners"].as_array().unwrap().len()), (32, 1));
        let replay = world.referee().bundle(0);
        assert!(
            world.pages.iter().all(|page| page.round.as_ref().unwrap().follower.referee.bundle(0) == replay)
        );
    }
}

#[test]
fn the_nearest_rivals_are_an_attacker_and_the_next_targets_or_the_closest_in_a_race() {
    let mut world = party(6);
    world.pages[4].pace = 200;
    world.start(narrow());
    world.until(|world| world.referee().game(5).waiting_garbage() > 0);
    world.order(1, "giveUp");
    assert_eq!(world.referee().nearest(Some(5)), [4, 0, 2, 3, 1]);

    let mut world = party(5);
    world.pages.iter_mut().zip([300, 100, 900, 200, 500]).for_each(|(page, pace)| page.pace = pace);
    world.start(json!({ "mode": "sprint" }));
    world.pass(8000);
    assert_eq!(world.referee().nearest(None), [1, 3, 0, 4, 2]);
    assert_eq!(world.referee().nearest(Some(0)), [3, 4, 1, 2]);
}
