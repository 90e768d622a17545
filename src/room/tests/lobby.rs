//! Coming in, leaving, and the host's orders.

use super::*;
use crate::room::Hello;

fn host(world: &World) -> Option<usize> {
    world.pages.iter().position(|page| Some(page.member) == world.lobby().host)
}

fn seated(world: &World) -> Vec<bool> {
    world.lobby().members.iter().map(|member| member.seated).collect()
}

#[test]
fn seats_and_people_are_limited() {
    let mut world = party_under(Limits { seats: 2, people: 3, ..Limits::default() }, 4);
    assert_eq!((seated(&world), world.pages[3].closed), (vec![true, true, false], Some(Refusal::RoomFull)));
    world.send(2, "member", json!({ "seated": true }));
    world.send(HOST, "bot", json!(1));
    assert_eq!([world.refusals(2), world.refusals(HOST)], [[Refusal::NoSeat]; 2]);
}

#[test]
fn only_the_host_gives_orders() {
    let mut world = party(2);
    let orders = [
        ("start", Value::Null),
        ("end", Value::Null),
        ("bot", json!(1)),
        ("lock", json!(true)),
        ("code", json!(true)),
        ("pardon", Value::Null),
        ("terms", json!({ "firstTo": 2 })),
        ("member", json!({ "id": world.id(HOST), "seated": false })),
        ("member", json!({ "handicap": 0 })),
        ("remove", json!(world.id(HOST))),
    ];
    let before = world.lobby();
    orders.iter().for_each(|(kind, content)| world.send(1, kind, content.clone()));
    assert_eq!((world.refusals(1), world.lobby()), (vec![Refusal::NotHost; orders.len()], before));
}

#[test]
fn what_is_wrong_in_an_order_changes_nothing() {
    let mut world = party(2);
    let orders = [
        ("terms", json!({ "mode": "zen" })),
        ("terms", json!({ "firstTo": 99 })),
        ("terms", json!({ "firstTo": 2, "rules": { "width": 99 } })),
        ("terms", json!({ "rules": { "width": [[4]] } })),
        ("terms", json!({ "rotation": {} })),
        ("member", json!({ "seated": false, "team": 9 })),
        ("bot", json!(12)),
        ("attack", json!(20)),
    ];
    let before = world.lobby();
    orders.iter().for_each(|(kind, content)| world.send(HOST, kind, content.clone()));
    assert_eq!((world.refusals(HOST), world.lobby()), (vec![Refusal::Invalid; orders.len()], before));
}

#[test]
fn a_flood_or_what_cannot_be_read_costs_its_sender_their_place() {
    let mut world = party(4);
    (0..101).for_each(|_| world.order(1, "ping"));
    world.pages[2].send_text("{".into(), 0);
    world.pages[3].send_bytes(vec![9], 0);
    world.pass(20);
    assert!(world.pages[1..].iter().all(|page| page.closed == Some(Refusal::Broken)));
    assert_eq!(world.lobby().members.len(), 1);
}

#[test]
fn a_hello_of_another_version_is_told_so_whatever_else_it_has() {
    assert_eq!(Hello::read(r#"{"version":"1.2","secret":7}"#).err(), Some(Refusal::Version));
    assert_eq!(
        Hello::read(&json!({ "version": crate::room::version() }).to_string()).err(),
        Some(Refusal::Broken)
    );
}

#[test]
fn someone_who_is_removed_stays_out_in_any_tab() {
    let mut world = party(2);
    world.send(HOST, "remove", json!(world.id(1)));
    assert_eq!(world.pages[1].closed, Some(Refusal::Removed));
    world.reload(1);
    let mut tab = Page::new("a new secret");
    tab.hello.spares.push(world.pages[1].hello.secret.clone());
    world.open(tab);
    assert_eq!([world.pages[1].closed, world.pages[2].closed], [Some(Refusal::Removed); 2]);
    world.order(HOST, "pardon");
    world.reload(2);
    assert_eq!(world.pages[2].closed, None);
    // Tidying away somebody who has gone keeps nobody out.
    world.cut(2);
    world.send(HOST, "remove", json!(world.id(2)));
    world.reload(2);
    assert_eq!(world.pages[2].closed, None);
}

#[test]
fn a_locked_room_takes_its_members_back_and_nobody_else() {
    let mut world = party(2);
    world.send(HOST, "lock", json!(true));
    world.reload(1);
    world.join();
    assert_eq!([world.pages[1].closed, world.pages[2].closed], [None, Some(Refusal::RoomLocked)]);
}

#[test]
fn a_host_who_drops_has_a_stand_in_and_gets_the_room_back() {
    let mut world = party(3);
    world.cut(HOST);
    assert_eq!(world.until(|world| host(world) == Some(1)), 15_000);
    world.send(1, "remove", json!(world.id(HOST)));
    world.connect(HOST);
    assert_eq!((host(&world), world.refusals(1)), (Some(HOST), vec![Refusal::NotHost]));
    world.order(HOST, "leave");
    world.reload(1);
    assert_eq!(host(&world), Some(1));
}

#[test]
fn a_closed_tab_leaves_its_member_to_the_next_and_an_open_one_does_not() {
    let mut world = party(1);
    let tab = |world: &mut World, secret: &str| {
        let mut page = Page::new(secret);
        page.hello.spares.push(world.pages[HOST].hello.secret.clone());
        let page = world.open(page);
        world.id(page)
    };
    assert_ne!(tab(&mut world, "second"), world.id(HOST));
    world.cut(HOST);
    assert_eq!(tab(&mut world, "third"), world.id(HOST));
}

#[test]
fn a_try_that_was_held_up_does_not_displace_a_later_one() {
    let mut world = party(1);
    let held_up = world.pages[HOST].hello.clone();
    world.connect(HOST);
    assert_eq!(world.room.connect(&held_up, 0), Err(Refusal::Moved));
    // Another load of the page counts its tries afresh.
    world.room.connect(&Hello { tab: 7, attempt: 0, ..held_up }, 0).unwrap();
    world.pass(20);
    assert_eq!(world.pages[HOST].closed, Some(Refusal::Moved));
}

#[test]
fn the_host_benches_and_seats_people() {
    let mut world = party(2);
    world.send(HOST, "member", json!({ "id": world.id(1), "seated": false }));
    world.send(1, "member", json!({ "seated": true }));
    assert_eq!((seated(&world), world.refusals(1)), (vec![true, false], vec![Refusal::Benched]));
    world.order(1, "leave");
    world.reload(1);
    assert_eq!(seated(&world), [true, false]);
    world.send(HOST, "member", json!({ "id": world.id(1), "seated": true }));
    for wanted in [false, true] {
        world.send(1, "member", json!({ "seated": wanted }));
        assert_eq!(seated(&world), [true, wanted]);
    }
}

#[test]
fn where_everyone_is_in_a_team_a_newcomer_joins_the_smallest() {
    let mut world = party(3);
    [1, 1, 3]
        .into_iter()
        .enumerate()
        .for_each(|(page, team)| world.send(page, "member", json!({ "team": team })));
    world.join();
    world.send(HOST, "member", json!({ "team": 0 }));
    world.join();
    assert_eq!(
        world.lobby().members.iter().map(|member| member.entrant.team).collect::<Vec<_>>(),
        [0, 1, 3, 3, 0]
    );
}

#[test]
fn a_stream_never_plays_or_hosts_or_keeps_a_room_open() {
    let mut world = party(1);
    let mut stream = Page::new("stream");
    stream.hello.is_stream = true;
    world.open(stream);
    world.send(1, "member", json!({ "seated": true }));
    world.order(HOST, "leave");
    assert_eq!((seated(&world), world.lobby().host), (vec![false], None));
    assert_eq!(world.until(|world| world.room.is_closed()), 300_000);
}

#[test]
fn a_code_expires_and_can_be_withdrawn() {
    let mut world = party(1);
    let code = |world: &World| world.ledger.lock().unwrap().code.clone();
    world.send(HOST, "code", json!(true));
    assert_eq!(world.lobby().code.map(|code| code.text), code(&world));
    assert_eq!(world.until(|world| code(world).is_none()), 600_000);
    [true, false].into_iter().for_each(|wanted| world.send(HOST, "code", json!(wanted)));
    assert_eq!((code(&world), world.lobby().code), (None, None));
}

#[test]
fn a_room_is_kept_for_a_dropped_player_but_only_so_long() {
    let mut world = party(1);
    world.cut(HOST);
    world.pass(299_000);
    world.connect(HOST);
    assert_eq!(world.room.abandoned_since(), None);
    world.cut(HOST);
    assert_eq!(world.room.abandoned_since(), Some(299_000));
    assert_eq!(world.until(|world| world.room.is_closed()), 300_000);
    world.connect(HOST);
    assert_eq!(world.pages[HOST].closed, Some(Refusal::NoRoom));
}

#[test]
fn a_link_still_works_after_its_maker_has_left() {
    let mut world = party(1);
    world.order(HOST, "leave");
    world.pass(60_000);
    let guest = world.join();
    assert_eq!(host(&world), Some(guest));
}

#[test]
fn an_idle_room_closes_and_says_why() {
    let mut world = party_under(Limits { idle_seconds: 60, ..Limits::default() }, 1);
    world.pass(30_000);
    world.order(HOST, "ping");
    assert_eq!(world.until(|world| world.pages[HOST].closed == Some(Refusal::Idle)), 30_000);
}
