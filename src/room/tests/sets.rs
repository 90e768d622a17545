//! Sets, and who their score belongs to.

use super::*;

impl World {
    /// Those pages give up, and the set's score is then as the host's page has it: each side's wins and its rival's.
    fn lose(&mut self, losers: &[usize]) -> Vec<(u32, u32)> {
        losers.iter().for_each(|&page| self.order(page, "giveUp"));
        self.ending();
        self.score()
    }

    fn score(&self) -> Vec<(u32, u32)> {
        let progress = &self.pages[HOST].round.as_ref().unwrap().progress;
        progress.sides.iter().map(|side| (side.wins, side.rival_wins)).collect()
    }
}

#[test]
fn a_set_goes_on_by_itself_until_it_is_won_and_a_rematch_starts_afresh() {
    let mut world = party(2);
    world.start(json!({ "firstTo": 2 }));
    assert_eq!(world.lose(&[1]), [(1, 0), (0, 1)]);
    // Someone who comes in the middle can take a seat, and plays from the next set.
    let late = world.join();
    assert!(!world.lobby().members[2].seated);
    world.send(late, "member", json!({ "seated": true }));
    world.next_round();
    assert_eq!(world.lose(&[1]), [(2, 0), (0, 2)]);
    assert!(world.pages[late].round.as_ref().unwrap().progress.is_set_won && !world.lobby().starting);
    world.order(HOST, "start");
    world.next_round();
    assert_eq!(world.score(), [(0, 0); 3]);
}

#[test]
fn a_team_has_one_score_which_its_players_cannot_escape() {
    let mut world = party(4);
    (0..4).for_each(|page| world.send(page, "member", json!({ "team": 1 + page % 2 })));
    world.start(json!({ "firstTo": 3 }));
    assert_eq!(world.lose(&[1, 3]), [(1, 0), (0, 1)]);
    world.send(1, "member", json!({ "team": 1 }));
    assert_eq!(world.refusals(1), [Refusal::MidSet]);
    world.order(2, "leave");
    world.next_round();
    assert_eq!(world.score(), [(1, 0), (0, 1)]);
    world.lose(&[1, 3]);
    world.send(HOST, "member", json!({ "id": world.id(1), "team": 1 }));
    world.next_round();
    assert_eq!(world.score(), [(0, 0); 2]);
}

#[test]
fn a_leaver_keeps_their_score_and_a_new_opponent_does_not_inherit_it() {
    let mut world = party(2);
    world.start(json!({ "firstTo": 3 }));
    world.lose(&[HOST]);
    world.next_round();
    world.order(1, "leave");
    world.ending();
    world.reload(HOST);
    assert_eq!((world.score(), world.lobby().starting), (vec![(1, 1), (1, 1)], false));
    world.join();
    world.order(HOST, "start");
    world.next_round();
    assert_eq!((world.score(), world.refusals(HOST)), (vec![(0, 0); 2], vec![]));
}

#[test]
fn a_set_waits_for_a_player_who_has_dropped_between_rounds() {
    for count in [2, 3] {
        let mut world = party(count);
        world.start(json!({ "firstTo": 2 }));
        world.lose(&[1, count - 1]);
        world.cut(1);
        world.pass(20_000);
        assert_eq!((world.is_round_on(), world.lobby().awaited), (false, vec![world.id(1)]));
        world.connect(1);
        world.next_round();
        assert_eq!(
            (world.referee().seats(), world.score()[0], world.refusals(HOST)),
            (count, (1, 0), vec![])
        );
    }
}

#[test]
fn it_waits_only_so_long_and_then_keeps_its_score() {
    let mut world = party(2);
    world.start(json!({ "firstTo": 2 }));
    world.lose(&[1]);
    world.cut(1);
    assert_eq!(world.until(|world| !world.lobby().starting), 33_000);
    world.connect(1);
    world.order(HOST, "start");
    world.next_round();
    assert_eq!((world.score(), world.refusals(HOST)), (vec![(1, 0), (0, 1)], vec![]));
}

#[test]
fn the_host_can_go_on_without_waiting() {
    let mut world = party(3);
    world.start(json!({ "firstTo": 2 }));
    world.lose(&[1, 2]);
    world.cut(2);
    world.order(HOST, "start");
    assert!(world.until(World::is_round_on) <= 4000);
    assert_eq!(world.referee().seats(), 2);
}
