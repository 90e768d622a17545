//! The tables of attack, the margin time, and the rule that sets a bot's pace.

use super::versus::tap;
use super::*;
use crate::AttackTable::{self, Chained, Classic, Multiplying, Standard};
use crate::engine::contest::Contest;
use crate::engine::scoring::{Spin, Streak};
use crate::{Input, Lines, Recorder, Side};

type Lock = (u8, Spin);

const SINGLE: Lock = (1, Spin::None);
const DOUBLE: Lock = (2, Spin::None);
const QUAD: Lock = (4, Spin::None);
const SPIN_SINGLE: Lock = (1, Spin::Full);
const SPIN_DOUBLE: Lock = (2, Spin::Full);

/// After `clears` locks in a row that cleared, and `chain` hard clears in a row.
fn attack(table: AttackTable, (rows, spin): Lock, clears: u32, chain: u8) -> u8 {
    Streak { clears, chain }.lock(rows, spin, false, table).attack
}

/// The attack of each clear in turn, with a lock that clears nothing between them.
fn run(table: AttackTable, locks: &[Lock]) -> Vec<u8> {
    let mut streak = Streak::default();
    let lock = |&(rows, spin): &Lock| {
        streak.lock(0, Spin::None, false, table);
        streak.lock(rows, spin, false, table).attack
    };
    locks.iter().map(lock).collect()
}

/// A well for upright I pieces, which `x!` drops into it.
fn well(quads: usize) -> String {
    rows("#####.####", 4 * quads + 1)
}

#[test]
fn a_combo_multiplies_by_a_quarter_more_each_time_and_lifts_a_single() {
    for (lock, chain, expected) in [
        (SINGLE, 0, [0, 0, 1, 1, 1, 1, 2, 2, 3]),
        (DOUBLE, 0, [1, 1, 1, 1, 2, 2, 2, 4, 5]),
        (QUAD, 0, [4, 5, 6, 7, 8, 9, 10, 19, 20]),
        (QUAD, 1, [5, 6, 7, 8, 10, 11, 12, 23, 25]),
        (SPIN_DOUBLE, 1, [5, 6, 7, 8, 10, 11, 12, 23, 25]),
        (SPIN_SINGLE, 1, [3, 3, 4, 5, 6, 6, 7, 14, 15]),
    ] {
        for table in [Multiplying, Chained] {
            let attacks = [0, 1, 2, 3, 4, 5, 6, 15, 16].map(|combo| attack(table, lock, combo, chain));
            assert_eq!(attacks, expected, "{lock:?} under {table:?}");
        }
    }
}

#[test]
fn a_back_to_back_is_charged_from_its_fourth_bonus_and_the_clear_that_ends_it_sends_that() {
    let ended_after = |quads| run(Multiplying, &[vec![QUAD; quads], vec![DOUBLE, QUAD]].concat());
    assert_eq!(ended_after(4), [4, 5, 5, 5, 1, 4]);
    assert_eq!(ended_after(5), [4, 5, 5, 5, 5, 1 + 4, 4]);
    assert_eq!(ended_after(7), [4, 5, 5, 5, 5, 5, 5, 1 + 6, 4]);
    // The combo doesn't multiply the charge.
    assert_eq!(attack(Multiplying, DOUBLE, 4, 7), 2 + 6);
}

#[test]
fn a_chained_back_to_back_adds_more_the_longer_it_is_and_stores_nothing() {
    let quads = [0, 1, 2, 3, 7, 8, 23, 24, 66, 67, 184, 185].map(|chain| attack(Chained, QUAD, 0, chain));
    assert_eq!(quads, [4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10]);
    assert_eq!([0, 1, 2, 3, 4].map(|combo| attack(Chained, QUAD, combo, 2)), [5, 7, 8, 9, 11]);
    assert_eq!(attack(Chained, DOUBLE, 0, 20), 1);
}

#[test]
fn under_the_classic_table_only_the_rows_count() {
    for &spin in Spin::ALL {
        assert_eq!([1, 2, 3].map(|rows| attack(Classic, (rows, spin), 9, 1)), [0, 1, 2]);
    }
    assert_eq!(run(Classic, &[QUAD, QUAD]), [4, 4]);
}

#[test]
fn each_table_has_its_own_all_clear() {
    let after_five_quads = [Standard, Multiplying, Classic, Chained].map(|table| {
        let mut streak = Streak { clears: 0, chain: table.longest_chain().min(5) };
        (streak.lock(2, Spin::None, true, table).attack, streak.chain)
    });
    assert_eq!(after_five_quads, [(10, 0), (1 + 1 + 5, 6), (1, 0), (1 + 10, 0)]);
}

#[test]
fn no_clear_sends_more_than_40_rows() {
    assert_eq!([40, 41, 255].map(|chain| attack(Multiplying, SINGLE, 0, chain)), [39, 40, 40]);
    assert_eq!(attack(Chained, (3, Spin::Full), u32::MAX, 255), 40);
}

#[test]
fn from_the_margin_time_an_attack_grows_by_its_own_size_every_125_seconds() {
    let quad_at = |rules: &str, time| {
        custom(Mode::Versus, &format!("gravity=none {rules}"), "I", &well(1))
            .taps_at("x!", time)
            .take_attack()
    };
    let attacks = [0, 60_000, 91_249, 91_250, 185_000, 310_000, 3_000_000];
    assert_eq!(attacks.map(|time| quad_at("marginTime=60000", time)), [4, 4, 4, 5, 8, 12, 40]);
    assert_eq!(quad_at("", 3_000_000), 4);
}

#[test]
fn a_grown_attack_cancels_as_much_as_it_would_send() {
    let mut game = custom(Mode::Versus, "gravity=none marginTime=1000", "I", &well(1));
    game.input(Input::Garbage(7), 0).unwrap();
    assert_eq!((game.taps_at("x!", 126_000).take_attack(), game.waiting_garbage()), (1, 0));
}

#[test]
fn in_a_match_each_side_attacks_by_the_games_table() {
    for (table, expected) in [("standard", 4 + 5 + 6), ("multiplying", 4 + 6 + 7), ("classic", 12)] {
        for side in [Side::Player, Side::Opponent] {
            let rules = overrides(&format!("attack={table}"));
            let options = Options { opponent: Some(1), rules, ..options(Mode::Versus, "III", &well(3)) };
            let mut contest = Contest::new(options).unwrap();
            tap(&mut contest, side, "x!x!x!", 0);
            assert_eq!(contest.side(side.other()).unwrap().waiting_garbage(), expected, "{table}");
        }
    }
}

#[test]
fn the_rules_about_attacks_make_a_custom_game_that_its_variant_and_its_replay_name() {
    let rules = overrides("botPace=500 marginTime=180000 messiness=30 attack=multiplying");
    let recorder =
        Recorder::new(Options { opponent: Some(11), rules, ..Options::new(Mode::Versus, 0) }).unwrap();
    let (options, variant) = (recorder.game().options(), recorder.game().options().variant());
    assert_eq!(variant, "versus:11:attack=multiplying:messiness=30:marginTime=180000:botPace=500");
    assert_eq!(Options::of_variant(&variant).as_ref(), Some(options));
    assert_eq!(Recorder::from_replay(&recorder.replay()).unwrap().game().options(), options);
    assert!(!recorder.game().is_ranked() && recorder.game().can_be_best());
}

#[test]
fn a_bots_pace_has_its_range_and_is_dropped_outside_versus() {
    let under = |mode, rules| Options { rules: overrides(rules), ..Options::new(mode, 0) }.resolve();
    let refusal = |rules| under(Mode::Versus, rules).err().unwrap().to_string();
    assert_eq!(refusal("botPace=199"), "botPace must be 0 for the level's own, or at least 200");
    assert_eq!(refusal("botPace=2001"), "botPace must be from 0 to 2000, not 2001");
    assert!(under(Mode::Sprint, "botPace=500").unwrap().options.rules.is_empty());
}

#[test]
fn a_rule_is_idle_where_it_has_nothing_to_act_on() {
    let idle = |options: Options| options.resolve().unwrap().rules.idle(options.opponent.is_some()).join(" ");
    let usual = |mode| Options::new(mode, 0);
    assert_eq!(idle(Options { opponent: Some(1), ..usual(Mode::Versus) }), "");
    assert_eq!(idle(usual(Mode::Versus)), "botPace");
    assert_eq!(idle(usual(Mode::Sprint)), "attack messiness marginTime botPace");
    assert_eq!(
        idle(Options { lines: Some(Lines::Endless), ..usual(Mode::Dig) }),
        "attack marginTime botPace"
    );
    assert_eq!(
        idle(Options { rules: overrides("garbageEvery=900"), ..usual(Mode::Ultra) }),
        "messiness botPace"
    );
}
