//! Coming back to a round, and coming late to one.

use super::*;

/// Two players, seven minutes into a round. They make the same moves, so their attacks cancel.
fn long_round() -> World {
    let mut world = party(2);
    world.pages.iter_mut().for_each(|page| (page.pace, page.delay) = (300, 40));
    world.start(json!({ "rules": { "gravity": 3000, "garbageDelay": 10_000, "rows": 36 } }));
    world.pass(420_000);
    assert!(world.is_round_on());
    world
}

#[test]
fn late_in_a_round_a_slow_line_is_sent_what_it_lacks_and_no_more() {
    let mut world = long_round();
    let whole = world.referee().bundle(0).len();
    world.pages[1].bytes_a_second = Some(25_000);
    world.cut(1);
    world.pass(200);
    world.connect(1);
    world.until(|world| world.pages[1].round.as_ref().unwrap().follower.is_current());
    assert!(world.pages[1].frames.iter().sum::<usize>() < whole / 100);

    let mut watcher = Page::new("watcher");
    watcher.bytes_a_second = Some(25_000);
    let watcher = world.open(watcher);
    world.reload(1);
    world.pass(10_000);
    for page in [1, watcher] {
        let Page { frames, round, .. } = &world.pages[page];
        assert!(round.as_ref().unwrap().follower.is_current());
        // No frame takes long enough to be taken for silence.
        assert!(frames.iter().all(|&size| size < 2500) && frames.iter().sum::<usize>() >= whole - 100);
    }
    assert!(world.referee().is_playing(1));
}

#[test]
fn a_players_own_reports_come_back_with_the_others_news() {
    let mut world = party(2);
    world.pages[HOST].pace = 40;
    world.start(json!({ "mode": "ultra" }));
    world.pass(2000);
    let [own, other] = [HOST, 1].map(|page| world.pages[page].frames.len());
    assert!(own * 3 < other, "{own} and {other}");
}

#[test]
fn a_reload_or_a_late_arrival_is_sent_the_last_round() {
    let mut world = party(2);
    world.start(json!({}));
    world.order(1, "giveUp");
    world.reload(HOST);
    let late = world.join();
    for page in [HOST, late] {
        assert_eq!(
            world.pages[page].round.as_ref().unwrap().follower.referee.bundle(0),
            world.referee().bundle(0)
        );
    }
}
