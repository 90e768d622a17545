//! Rated matches: who gets in, how they are decided, and when they are void.

use super::*;
use crate::room::lobby::{MatchState, Rated};
use crate::room::{Contender, MatchResult, Room};

/// A match that nobody has come to. The pages that `join` it first are its contenders, in order.
fn empty_match() -> World {
    let contender =
        |index: usize| Contender { secret: format!("secret {index}"), name: ["Ann", "Bob"][index].into() };
    World::around(|process| {
        Room::for_match("room".into(), [0, 1].map(contender), Limits::default(), process, 0)
    })
}

/// A match at the time 0 of its first round.
fn begun_match() -> World {
    let mut world = empty_match();
    (0..2).for_each(|_| _ = world.join());
    world.next_round();
    world
}

fn decided(wins: [u32; 2], winner: Option<usize>, was_left: bool) -> Vec<Option<MatchResult>> {
    vec![Some(MatchResult { wins, winner, was_left })]
}

impl World {
    fn results(&self) -> Vec<Option<MatchResult>> {
        self.ledger.lock().unwrap().results.clone()
    }

    fn state(&self) -> MatchState {
        self.lobby().rated.unwrap().state
    }

    fn give_up_round(&mut self, page: usize) {
        self.order(page, "giveUp");
        self.ending();
    }

    /// Two pages that press no key top out at the same moment.
    fn tie_round(&mut self) {
        assert_eq!(self.ending()["tie"], true);
    }
}

#[test]
fn only_the_contenders_get_in_and_they_can_change_nothing() {
    let mut world = empty_match();
    let mut page = Page::new("secret 0");
    page.hello.name = "Somebody else".into();
    world.open(page);
    world.join();
    let stranger = world.join();
    assert_eq!(world.pages[stranger].closed, Some(Refusal::RoomLocked));
    let before = world.lobby();
    let names: Vec<_> = before.members.iter().map(|member| &member.entrant.name).collect();
    assert_eq!((names, before.host, before.terms.first_to), (vec![&"Ann".into(), &"Bob".into()], None, 2));
    for (kind, content, why) in [
        ("name", json!("Eve"), Refusal::Invalid),
        ("ready", json!(true), Refusal::Invalid),
        ("member", json!({ "seated": false }), Refusal::Invalid),
        ("member", json!({ "team": 1 }), Refusal::Invalid),
        ("terms", json!({ "firstTo": 1 }), Refusal::NotHost),
        ("start", Value::Null, Refusal::NotHost),
        ("remove", json!(world.id(1)), Refusal::NotHost),
        ("code", json!(true), Refusal::NotHost),
    ] {
        world.send(0, kind, content);
        assert_eq!(world.refusals(0), [why], "{kind}");
    }
    assert_eq!(world.lobby(), before);
}

#[test]
fn it_starts_by_itself_is_won_with_two_rounds_and_closes_a_minute_later() {
    let mut world = empty_match();
    world.join();
    world.pass(10_000);
    assert_eq!((world.state(), world.room.abandoned_since()), (MatchState::Waiting, None));
    world.join();
    assert_eq!(world.until(World::is_round_on), 3000);
    for loser in [1, 0, 0] {
        assert_eq!((world.state(), world.results()), (MatchState::Playing, vec![]));
        world.next_round();
        world.give_up_round(loser);
    }
    let rated = Rated { state: MatchState::Decided, winner: Some(world.id(1)), was_left: false };
    assert_eq!(world.pages[0].lobby.as_ref().unwrap().rated, Some(rated));
    world.order(1, "leave");
    assert_eq!(world.until(|world| world.room.is_closed()), 59_000);
    assert_eq!((world.results(), world.lobby().rated), (decided([1, 2], Some(1), false), Some(rated)));
}

#[test]
fn it_is_void_if_one_never_comes_or_leaves_before_the_other_has() {
    let mut world = empty_match();
    assert_eq!(world.room.abandoned_since(), None);
    world.join();
    assert_eq!(world.until(|world| world.state() == MatchState::Void), 15_000);
    world.join();
    assert_eq!(world.until(|world| world.room.is_closed() || world.is_round_on()), 60_000);
    assert_eq!(world.results(), [None]);

    let mut world = empty_match();
    world.join();
    world.order(0, "leave");
    assert_eq!((world.state(), world.results()), (MatchState::Void, vec![None]));
}

#[test]
fn leaving_loses_it_whatever_the_score_and_the_leaver_is_still_named() {
    let mut world = begun_match();
    world.give_up_round(1);
    world.order(0, "leave");
    world.pass(10_000);
    assert_eq!((world.results(), world.is_round_on()), (decided([1, 0], Some(1), true), false));
    assert_eq!(world.lobby().members[0].entrant.name, "Ann");

    let mut world = begun_match();
    world.order(1, "leave");
    assert_eq!(world.results(), decided([1, 0], Some(0), true));
}

#[test]
fn a_drop_loses_a_round_and_staying_away_loses_the_match() {
    let mut world = begun_match();
    world.reload(0);
    world.cut(1);
    world.ending();
    world.pass(30_000);
    assert_eq!(world.results(), []);
    world.pass(4000);
    assert_eq!(world.results(), decided([1, 0], Some(0), true));
    world.connect(1);
    assert_eq!(world.pages[1].lobby.as_ref().unwrap().rated.unwrap().winner, Some(world.id(0)));
}

#[test]
fn it_is_void_if_both_are_away() {
    let mut world = begun_match();
    (0..2).for_each(|page| world.cut(page));
    (0..2).for_each(|page| world.connect(page));
    world.pass(10_000);
    assert_eq!((world.results(), world.is_round_on()), (vec![None], false));
}

#[test]
fn a_reload_while_the_other_has_long_been_gone_saves_them_no_loss() {
    for (comes_back, expected) in [(true, decided([1, 0], Some(0), true)), (false, vec![None])] {
        let mut world = begun_match();
        world.cut(1);
        world.ending();
        world.cut(0);
        world.pass(2000);
        if comes_back {
            world.connect(0);
        }
        world.pass(35_000);
        assert_eq!(world.results(), expected);
    }
}

#[test]
fn it_is_void_if_the_process_stops_in_a_round_or_in_a_wait() {
    let mut world = begun_match();
    world.give_up_round(1);
    world.next_round();
    // The two clocks then differ, so the round has a winner.
    world.pages[1].delay = 300;
    world.pass(2000);
    world.now += 10_000;
    world.pass(1000);
    assert_eq!((world.referee().winners(), world.results()), (vec![0], vec![None]));

    let mut world = begun_match();
    world.give_up_round(1);
    world.cut(1);
    world.now += 40_000;
    world.pass(1000);
    assert_eq!(world.results(), [None]);
}

#[test]
fn it_is_void_if_the_room_is_drained_or_closed_first_and_not_if_afterwards() {
    let endings: [fn(&mut World); 3] = [
        |world| world.room.drain(0, world.now),
        |world| world.room.drain(300, world.now),
        |world| world.room.close(Refusal::NoRoom),
    ];
    for end in endings {
        for (rounds, results) in [(1, vec![None]), (2, decided([2, 0], Some(0), false))] {
            let mut world = begun_match();
            world.give_up_round(1);
            world.next_round();
            (1..rounds).for_each(|_| world.give_up_round(1));
            end(&mut world);
            world.pass(1000);
            assert_eq!((world.results(), world.room.is_closed()), (results, true));
            assert_eq!(world.pages[0].lobby.as_ref().unwrap().rated, world.lobby().rated);
        }
    }
}

#[test]
fn after_seven_rounds_it_is_decided_by_wins_or_drawn() {
    for (loser, wins, winner) in [(None, [0, 0], None), (Some(0), [0, 1], Some(1))] {
        let mut world = begun_match();
        match loser {
            Some(page) => world.give_up_round(page),
            None => world.tie_round(),
        }
        for _ in 1..7 {
            assert_eq!(world.results(), []);
            world.next_round();
            world.tie_round();
        }
        assert_eq!((world.results(), world.lobby().starting), (decided(wins, winner, false), false));
    }
}
