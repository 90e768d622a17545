//! Arenas: their seats, their pairing, their standings and their clock.

use super::*;
use crate::room::lobby::{ArenaPhase, ArenaRow, ArenaView, DuelResult, PlayerState};
use crate::room::simulation::Dice;

const MINUTE: u64 = 60_000;

/// An arena with its maker's page, and then so many players' pages.
fn arena_under(limits: Limits, players: usize) -> World {
    let (mut world, mut maker) = (World::new(limits), Page::new("maker"));
    maker.hello.is_arena = true;
    world.open(maker);
    (0..players).for_each(|_| _ = world.join_by_name());
    world
}

/// An arena of ten minutes whose first duels have begun: page 1 against page 2, 3 against 4, and so on.
fn running(players: usize) -> World {
    let mut world = arena_under(Limits::default(), players);
    world.send(HOST, "minutes", json!(10));
    world.order(HOST, "start");
    world.until_playing(1);
    world
}

impl World {
    fn join_by_name(&mut self) -> usize {
        let mut page = Page::new(&format!("secret {}", self.pages.len()));
        page.hello.name = format!("Name {}", self.pages.len());
        self.open(page)
    }

    fn arena(&self) -> ArenaView {
        self.lobby().arena.unwrap()
    }

    fn row(&self, page: usize) -> ArenaRow {
        self.arena().rows.into_iter().find(|row| row.id == self.id(page)).unwrap()
    }

    fn record(&self, page: usize) -> (u32, u32) {
        (self.row(page).wins, self.row(page).losses)
    }

    /// Whether the page itself has a duel on.
    fn is_in_duel(&self, page: usize) -> bool {
        self.pages[page].round.as_ref().is_some_and(|round| !round.follower.referee.is_over())
    }

    fn until_playing(&mut self, page: usize) -> u64 {
        self.until(|world| world.is_in_duel(page))
    }

    /// The other page in the last duel that this one was sent.
    fn rival(&self, page: usize) -> usize {
        let members = &self.pages[page].round.as_ref().unwrap().start.members;
        (0..self.pages.len()).find(|&other| other != page && members.contains(&self.id(other))).unwrap()
    }
}

#[test]
fn the_maker_watches_64_are_seated_and_the_code_lasts_the_evening() {
    let mut world = arena_under(Limits::default(), 96);
    let lobby = world.lobby();
    assert_eq!((lobby.host, lobby.members[HOST].seated), (Some(world.id(HOST)), false));
    assert_eq!((world.arena().rows.len(), lobby.members.len()), (64, 96));
    assert_eq!(world.pages[96].closed, Some(Refusal::RoomFull));
    world.send(HOST, "member", json!({ "seated": true }));
    assert_eq!(world.refusals(HOST), [Refusal::NoSeat]);
    world.order(1, "leave");
    world.send(HOST, "member", json!({ "seated": true }));
    assert_eq!((world.row(HOST).state, world.arena().rows.len()), (PlayerState::Free, 64));

    world.now += 179 * MINUTE;
    world.send(HOST, "minutes", json!(10));
    assert_eq!(world.until(|world| world.lobby().code.is_none()), MINUTE);
}

#[test]
fn it_has_no_bots_teams_handicaps_or_terms_and_a_plain_room_is_never_one() {
    let mut world = arena_under(Limits::default(), 1);
    for (page, kind, content, why) in [
        (HOST, "bot", json!(1), Refusal::Invalid),
        (HOST, "terms", json!({ "mode": "sprint" }), Refusal::Invalid),
        (HOST, "member", json!({ "id": world.id(1), "handicap": 10 }), Refusal::Invalid),
        (1, "member", json!({ "team": 1 }), Refusal::Invalid),
        (1, "ready", json!(true), Refusal::Invalid),
        (HOST, "minutes", json!(11), Refusal::Invalid),
        (1, "minutes", json!(10), Refusal::NotHost),
        (HOST, "start", Value::Null, Refusal::OneSide),
    ] {
        world.send(page, kind, content);
        assert_eq!(world.refusals(page), [why], "{kind}");
    }

    let (mut world, mut page) = (party(1), Page::new("late"));
    page.hello.is_arena = true;
    world.open(page);
    world.send(HOST, "minutes", json!(10));
    assert_eq!((world.lobby().arena, world.refusals(HOST)), (None, vec![Refusal::Invalid]));
}

#[test]
fn each_page_follows_its_own_duel_and_is_spared_the_standings_meanwhile() {
    let mut world = running(4);
    assert_eq!(([1, 3].map(|page| world.rival(page)), world.pages[HOST].round.is_none()), ([2, 4], true));
    world.pages[3].pace = 400;
    let before = world.pages[3].lobby.clone();
    assert_eq!(before.clone().unwrap().arena.unwrap().rows[2].state, PlayerState::Playing);
    world.order(2, "giveUp");
    world.pass(3000);
    assert_eq!([1, 2].map(|page| world.row(page).result), [Some(DuelResult::Won), Some(DuelResult::Lost)]);
    let places: Vec<_> = world.arena().rows.iter().map(|row| (row.id, row.place)).collect();
    assert_eq!(places, [(1, 1), (3, 2), (4, 2), (2, 4)].map(|(page, place)| (world.id(page), place)));
    assert_eq!(world.pages[HOST].lobby.clone().unwrap().arena.unwrap().rows, world.arena().rows);
    assert_eq!(world.pages[3].lobby, before);
    assert!(world.pages[4].round.as_ref().unwrap().follower.referee.game(0).pieces() > 0);
    world.order(4, "giveUp");
    assert_eq!(world.pages[3].lobby.clone().unwrap().arena.unwrap().rows, world.arena().rows);
}

#[test]
fn a_rematch_comes_only_when_nobody_else_comes_free_soon() {
    for (players, wait) in [(2, 5000), (4, 20_000)] {
        let mut world = running(players);
        world.order(2, "giveUp");
        assert_eq!((world.until_playing(1), world.rival(1)), (wait, 2));
    }
    let mut world = running(4);
    world.order(2, "giveUp");
    world.pass(8000);
    world.order(3, "giveUp");
    assert_eq!((world.until_playing(1), world.rival(1), world.rival(2)), (5000, 4, 3));
}

#[test]
fn of_an_odd_number_nobody_waits_twice_running() {
    for players in [3, 5, 7] {
        let (mut world, mut last) = (running(players), 0);
        for _ in 0..12 {
            let (playing, waiting): (Vec<_>, Vec<_>) =
                (1..=players).partition(|&page| world.is_in_duel(page));
            assert!(!waiting.contains(&last), "{last} of {players} waits again");
            last = waiting[0];
            playing.iter().for_each(|&page| world.order(page, "giveUp"));
            world.pass(5000);
        }
    }
}

#[test]
fn a_latecomer_joins_in_once_they_have_had_time_to_give_a_name() {
    let mut world = running(3);
    let named = world.join_by_name();
    assert_eq!((world.until_playing(named), world.rival(named)), (5000, 3));
    let (nameless, other) = (world.join(), world.join_by_name());
    world.pass(10_000);
    assert_eq!(world.row(nameless).state, PlayerState::Break);
    world.send(nameless, "break", json!(false));
    assert_eq!((world.until_playing(nameless), world.rival(nameless)), (5000, other));
}

#[test]
fn a_break_begins_after_the_duel_and_keeps_the_seat_and_the_score() {
    let mut world = running(2);
    world.send(1, "break", json!(true));
    world.order(2, "giveUp");
    world.pass(MINUTE);
    assert_eq!(
        (world.row(1).state, world.record(1), world.is_in_duel(2)),
        (PlayerState::Break, (1, 0), false)
    );
    world.send(1, "break", json!(false));
    assert_eq!(world.until_playing(1), 5000);
}

#[test]
fn a_reload_keeps_the_duel_and_a_leaver_loses_it_and_keeps_their_row() {
    let mut world = running(2);
    world.pass(3000);
    world.reload(1);
    world.pass(10_000);
    assert_eq!((world.is_in_duel(1), world.record(1)), (true, (0, 0)));
    world.order(1, "leave");
    assert_eq!((world.row(1).state, world.record(1), world.record(2)), (PlayerState::Left, (0, 1), (1, 0)));

    let mut page = Page::new("another tab");
    page.hello.spares.push("secret 1".into());
    let back = world.open(page);
    assert_eq!((world.record(back), world.arena().rows.len()), ((0, 1), 2));
    world.until_playing(back);
    world.send(HOST, "remove", json!(world.id(back)));
    assert_eq!((world.record(2), world.arena().rows.len()), ((2, 0), 1));
}

#[test]
fn the_rows_of_those_who_have_left_cannot_grow_without_end() {
    let mut world = arena_under(Limits { arena_seats: 2, ..Limits::default() }, 2);
    world.order(HOST, "start");
    for page in 2..9 {
        world.until_playing(page);
        world.order(page, "leave");
        world.join_by_name();
    }
    assert_eq!((world.record(1), world.arena().rows.len()), ((7, 0), 4));
}

#[test]
fn duels_that_are_on_at_the_end_count_and_another_arena_starts_afresh() {
    let mut world = running(6);
    assert_eq!(world.arena().millis_left, 595_000);
    world.order(6, "leave");
    world.order(HOST, "end");
    world.order(2, "giveUp");
    world.pass(30_000);
    assert_eq!((world.arena().phase, world.record(1)), (ArenaPhase::Finishing, (1, 0)));
    assert!(!world.is_in_duel(1) && world.is_in_duel(3));
    world.order(HOST, "end");
    assert_eq!((world.arena().phase, world.row(3).result), (ArenaPhase::Over, Some(DuelResult::Tied)));
    let (rows, late) = (world.arena().rows, world.join_by_name());
    assert_eq!(world.arena().rows, rows);
    world.order(HOST, "start");
    assert_eq!((world.record(1), world.record(late), world.arena().rows.len()), ((0, 0), (0, 0), 6));
    assert_eq!(world.until_playing(late), 5000);
}

#[test]
fn a_draining_arena_lets_its_duels_finish_and_begins_no_more() {
    let mut world = running(4);
    world.room.drain(40, world.now);
    world.order(2, "giveUp");
    world.pass(30_000);
    assert_eq!((world.is_in_duel(1), world.room.is_closed()), (false, false));
    assert_eq!(world.until(|world| world.pages[3].closed == Some(Refusal::Shutdown)), 10_020);
}

#[test]
fn in_an_evening_of_64_the_wins_add_up_to_the_duels_that_the_pages_saw() {
    let (mut world, mut dice) = (running(64), Dice::new(64));
    let mut winners = std::collections::BTreeMap::new();
    let mut on_break = [false; 65];
    while world.arena().phase != ArenaPhase::Over {
        let page = 1 + dice.below(64);
        match dice.below(20) {
            0 => world.reload(page),
            1 => {
                on_break[page] ^= true;
                world.send(page, "break", json!(on_break[page]));
            }
            2..10 => world.order(page, "giveUp"),
            _ => {}
        }
        world.pass(200);
        for round in world.pages.iter().filter_map(|page| page.round.as_ref()) {
            let referee = &round.follower.referee;
            if referee.is_over() {
                let winner = referee.winners().first().map(|&seat| round.start.members[seat]);
                assert_eq!(*winners.entry(round.start.id).or_insert(winner), winner);
            }
        }
    }
    let rows = world.arena().rows;
    let decided = winners.values().flatten().count() as u32;
    assert!(world.now >= 10 * MINUTE && decided > 500, "{decided} duels in {} ms", world.now);
    assert_eq!((rows.len(), rows.iter().map(|row| row.losses).sum()), (64, decided));
    for row in &rows {
        assert_eq!(row.wins as usize, winners.values().filter(|&&winner| winner == Some(row.id)).count());
        let is_ahead = |other: &&ArenaRow| (other.wins, row.losses) > (row.wins, other.losses);
        assert_eq!(row.place, 1 + rows.iter().filter(is_ahead).count());
    }
    assert!(rows.is_sorted_by_key(|row| row.place));
}
