use super::*;
use crate::engine::piece::{Piece, corner};

/// The bottom left corner of each piece that locked.
fn corners(pieces: &str, changes: Value, script: &str) -> Vec<(i8, i8)> {
    play(&dealing(pieces, changes), script).locks().iter().map(|lock| corner(lock.cells)).collect()
}

fn lock_times(changes: Value, script: &str) -> Vec<u32> {
    let facts = play(&dealing("TT", changes), script).facts;
    facts.iter().filter(|(_, fact)| matches!(fact, Fact::Lock(_))).map(|&(time, _)| time).collect()
}

fn dealt(changes: Value, count: usize) -> String {
    let mut bag = Bag::new(&settings(&merged(json!({"version": 19, "seed": 123_456_789}), changes)));
    (0..count).map(|_| bag.deal().name()).collect()
}

#[test]
fn each_bag_deals_its_own_order() {
    let orders = [
        ("7-bag", "SZTOIJLTSIOJZLLJTZSIOLOJSITZSIOTZJLZJOLTSI"),
        ("14-bag", "ZILJTSLOZITOJSOLJIZJTLISOZTSTZJZSLSIJTOOIL"),
        ("7+1-bag", "LITZOSJLLTISZOZJLTJSITZOTSJLIOZLOILJZTTSTS"),
        ("7+2-bag", "TTSJLZOILSOZLIZJTSSIOTTJJZLOILJZSTSIOSITZI"),
        ("7+x-bag", "JSTLTSIZZOLITSJIOOZSIOTJJLZIZLTOLSJISLTZOJ"),
        ("pairs", "SZZZSSLJLLJJIOOIIOTLTTLLSJJSSJZTTZZTOTOOTT"),
        ("classic", "LJISZOZIZSJTZOZTZLZOTOJITSILTSLIOIOLJZOTZJ"),
        ("total mayhem", "LTJSOZLZZIZSOJJZTOZZTJZZLTZOJLISTSTILJOLIO"),
    ];
    for (kind, order) in orders {
        assert_eq!(dealt(json!({"bagtype": kind}), order.len()), order, "{kind}");
    }
}

#[test]
fn no_szo_sends_awkward_first_pieces_to_the_back_of_the_bag() {
    let seed = &dealing("SOT", json!({"bagtype": "7-bag"}))["seed"];
    let usual = dealt(json!({"seed": seed}), 14);
    assert_eq!(dealt(json!({"seed": seed, "no_szo": true}), 14), [&usual[2..7], "SO", &usual[7..]].concat());
}

#[test]
fn a_piece_comes_in_at_the_middle_of_any_width() {
    for (width, left) in [(4, 0), (5, 1), (10, 3), (16, 6)] {
        assert_eq!(corners("T", json!({"boardwidth": width}), "drop"), [(left, 0)]);
    }
}

#[test]
fn a_held_key_repeats_after_its_delay() {
    for (wait, left) in [(8, 4), (9, 5), (10, 5), (11, 6), (40, 7)] {
        assert_eq!(corners("T", json!({}), &format!("+right {wait} drop")), [(left, 0)], "{wait}");
    }
    assert_eq!(corners("T", json!({"handling": {"arr": 0}}), "+right 9 drop"), [(7, 0)]);
    let room = json!({"room_handling": true, "room_handling_das": 2, "room_handling_arr": 0});
    assert_eq!(corners("T", room, "+right 1 drop"), [(7, 0)]);
}

#[test]
fn a_key_counts_from_its_subframe_and_a_hoisted_one_is_charged() {
    let options = dealing("T", json!({"handling": {"arr": 0}}));
    let left = |script, changes| {
        let mut file = file(&options, script);
        let key = &mut file["replay"]["events"][1]["data"];
        *key = merged(key.take(), changes);
        corner(played(&file).locks()[0].cells).0
    };
    assert_eq!(left("+right 9 drop", json!({"subframe": 0.5})), 4);
    assert_eq!(left("+right drop", json!({"hoisted": true})), 7);
}

#[test]
fn the_earlier_direction_resumes_unless_letting_go_cancels_its_charge() {
    let script = "+left 20 right drop";
    assert_eq!(corners("T", json!({"handling": {"arr": 0}}), script), [(0, 0)]);
    assert_eq!(corners("T", json!({"handling": {"arr": 0, "cancel": true}}), script), [(1, 0)]);
}

#[test]
fn the_cut_delay_holds_a_new_piece_back_from_the_wall() {
    let script = "+left 20 drop drop";
    assert_eq!(corners("OO", json!({"handling": {"arr": 0}}), script), [(0, 0), (0, 2)]);
    assert_eq!(corners("OO", json!({"handling": {"arr": 0, "dcd": 3}}), script), [(0, 0), (4, 0)]);
}

#[test]
fn a_piece_locks_after_resting_for_more_than_its_time() {
    assert_eq!(lock_times(json!({}), "+soft -soft 40"), [517]);
    assert_eq!(lock_times(json!({"locktime": 5}), "+soft -soft 40"), [100]);
    assert_eq!(lock_times(json!({}), "+soft -soft 8 left 40"), [683]);
}

#[test]
fn a_piece_locks_once_its_resets_are_spent() {
    let script = format!("+soft -soft {}", "left right ".repeat(8));
    assert_eq!(lock_times(json!({}), &script), [283]);
    assert_eq!(lock_times(json!({"infinite_movement": true}), &script), [0; 0]);
}

#[test]
fn gravity_soft_drop_and_levels_set_the_time_of_landing() {
    let time = |changes, script| lock_times(merged(json!({"locktime": 0}), changes), script)[0];
    // A piece has 21 rows to fall.
    assert_eq!(time(json!({"g": 1}), "30"), 367);
    assert_eq!(time(json!({"handling": {"sdf": 20}}), "+soft 30"), 367);
    assert_eq!(time(json!({"levels": true, "startinglevel": 2, "levelgbase": 0.02}), "30"), 267);
    assert_eq!(time(json!({"g": 0, "gmargin": 60, "gincrease": 1800}), "62"), 1033);
}

#[test]
fn safe_lock_ignores_a_drop_just_after_a_piece_has_locked_by_itself() {
    let safe = || json!({"handling": {"safelock": true}});
    assert_eq!(lock_times(safe(), "+soft -soft 32 drop").len(), 1);
    assert_eq!(lock_times(safe(), "+soft -soft 36 drop").len(), 2);
    assert_eq!(lock_times(json!({}), "+soft -soft 32 drop").len(), 2);
}

#[test]
fn from_version_17_an_instant_soft_drop_finds_a_gap_on_the_way() {
    // Two O pieces leave a gap of two columns between the middle and the left wall.
    let script = "+left 10 -left drop drop +soft +left 10 drop";
    let last = |version| {
        corners("OOO", json!({"version": version, "handling": {"arr": 0, "may20g": true}}), script)[2]
    };
    assert_eq!(last(16), (0, 2));
    assert_eq!(last(17), (2, 0));
}

#[test]
fn the_two_kick_sets_differ_in_the_i() {
    // On the floor, only a kick lets a flat I make a half turn, which puts its first cell at the other end.
    let script = "+soft -soft half drop";
    let turned = |kickset| play(&dealing("I", json!({"kickset": kickset})), script).locks()[0].cells[0].0;
    assert_eq!((turned("SRS+"), turned("SRS")), (6, 3));
}

#[test]
fn hold_works_once_a_piece_and_options_can_forbid_keys() {
    let locks = |changes| {
        let locks = play(&dealing("TIO", changes), "hold hold drop hold drop").locks();
        locks.iter().map(|lock| (lock.piece, lock.hold)).collect::<Vec<_>>()
    };
    assert_eq!(locks(json!({})), [(Piece::I, true), (Piece::T, true)]);
    assert_eq!(locks(json!({"display_hold": false})), [(Piece::T, false), (Piece::I, false)]);
    assert_eq!(locks(json!({"allow_harddrop": false})), []);
    let first = |changes, script| play(&dealing("T", changes), script).locks();
    assert_eq!(first(json!({"allow180": false}), "half drop"), first(json!({}), "drop"));
}

#[test]
fn keys_that_are_down_can_act_on_a_new_piece() {
    let second = |handling, script| play(&dealing("OIT", json!({"handling": handling})), script).locks()[1];
    assert_eq!(second(json!({"irs": "hold"}), "+cw drop drop"), second(json!({}), "drop cw drop"));
    assert_eq!(second(json!({"irs": "tap"}), "+cw drop drop"), second(json!({}), "drop drop"));
    assert_eq!(second(json!({"ihs": "hold"}), "+hold drop drop").piece, Piece::O);
    assert_eq!(second(json!({"ihs": "tap"}), "+hold drop drop").piece, Piece::T);
}

#[test]
fn a_game_ends_when_a_piece_locks_out_of_sight_or_has_no_room() {
    let script = "drop drop +right 20 -right drop +right 20 -right drop +right 20 -right drop drop drop";
    let pieces = |changes| corners("OOOOO", merged(json!({"boardheight": 4}), changes), script).len();
    assert_eq!((pieces(json!({})), pieces(json!({"nolockout": true}))), (5, 6));
}
