use super::*;
use crate::engine::scoring::Spin::{self, Full, Mini};
use crate::import::tetrio::bag::Minstd;
use crate::import::tetrio::clears::{Clear, Tally};

/// In a well four wide, an S on a row of garbage roofs a slot, and a T is lowered into it.
const SLOT: &str = "g1/1 20 cw right drop ccw +soft -soft";

fn last_lock(pieces: &str, changes: Value, script: &str) -> (Spin, u8) {
    let options = dealing(pieces, merged(json!({"boardwidth": 4, "hasgarbage": true}), changes));
    let lock = play(&options, script).locks().pop().unwrap();
    (lock.spin, lock.attack)
}

/// The attack of each of a run of plain clears of so many rows.
fn attacks(changes: Value, run: &[u8]) -> Vec<u32> {
    let rules = settings(&dealing("", changes)).attack;
    let mut tally = Tally::default();
    let attack = |&rows| {
        let clear = Clear { rows, garbage_rows: 0, spin: Spin::None, is_all_clear: false };
        let run = tally.count(clear, &rules);
        rules.surge(run).iter().sum::<u32>() + rules.attack(clear, run, &mut Minstd::new(1))
    };
    run.iter().map(attack).collect()
}

#[test]
fn a_t_spins_by_its_corners() {
    let (down, up) = (&format!("{SLOT} ccw drop"), &format!("{SLOT} cw drop"));
    assert_eq!(last_lock("ST", json!({}), down), (Full, 4));
    assert_eq!(last_lock("ST", json!({}), up), (Mini, 0));
    assert_eq!(last_lock("ST", json!({}), &format!("{SLOT} drop")), (Spin::None, 0));
    assert_eq!(last_lock("ST", json!({"spinbonuses": "none"}), down), (Spin::None, 1));
    assert_eq!(last_lock("ST", json!({"spinbonuses": "mini-only"}), down), (Mini, 1));
    assert_eq!(last_lock("ST", json!({"garbagespecialbonus": true}), down), (Full, 5));
}

#[test]
fn another_piece_spins_if_it_is_wedged_and_the_rules_allow() {
    let spin =
        |rules| last_lock("SZ", json!({"spinbonuses": rules}), "cw right drop cw left +soft -soft cw drop");
    assert_eq!(["T-spins", "all-mini+", "all"].map(spin), [(Spin::None, 0), (Mini, 0), (Full, 2)]);
}

#[test]
fn an_all_clear_attacks_and_may_count_as_a_back_to_back() {
    let second = |changes| last_lock("II", changes, "drop drop").1;
    assert_eq!(second(json!({})), 10);
    assert_eq!(second(json!({"allclears": false})), 0);
    assert_eq!(second(json!({"allclear_garbage": 5, "allclear_b2b": 1})), 5);
    assert_eq!(second(json!({"allclear_garbage": 5, "allclear_b2b": 1, "allclear_b2b_sends": true})), 6);
}

#[test]
fn a_combo_multiplies_or_adds() {
    assert_eq!(attacks(json!({}), &[1, 1, 1, 1, 1, 1, 1, 4, 0, 2]), [0, 0, 1, 1, 1, 1, 2, 11, 0, 1]);
    assert_eq!(attacks(json!({"combotable": "classic guideline"}), &[1; 8]), [0, 0, 1, 1, 2, 2, 3, 3]);
    assert_eq!(attacks(json!({"combotable": "modern guideline"}), &[1; 8]), [0, 0, 1, 1, 2, 2, 2, 3]);
}

#[test]
fn a_back_to_back_chains_or_charges() {
    let run = [4, 0, 4, 0, 4, 0, 4, 0, 4, 0, 1];
    let clears = |changes| attacks(changes, &run).into_iter().step_by(2).collect::<Vec<_>>();
    assert_eq!(clears(json!({})), [4, 5, 5, 5, 5, 0]);
    assert_eq!(clears(json!({"b2bchaining": true})), [4, 5, 5, 6, 6, 0]);
    assert_eq!(clears(json!({"b2bcharging": true, "b2bcharge_base": 3})), [4, 5, 5, 5, 5, 4]);
}

#[test]
fn attacks_are_multiplied_rounded_and_limited() {
    assert_eq!(attacks(json!({"garbagemultiplier": 1.4}), &[4]), [5]);
    assert_eq!(attacks(json!({"garbagemultiplier": 1.4, "roundmode": "rng"}), &[4]), [6]);
    assert_eq!(attacks(json!({"garbageattackcap": 3}), &[4]), [3]);
    let margin = || json!({"garbagemargin": 60, "garbageincrease": 0.25});
    assert_eq!(last_lock("I", margin(), "60 drop").1, 10);
    assert_eq!(last_lock("I", margin(), "120 drop").1, 12);
}

#[test]
fn a_blitz_has_its_own_score_by_levels() {
    let blitz =
        json!({"objective_type": "timed", "objective_time": 120_000, "levels": true, "levelspeed": 0.42});
    let mut file = file(&dealing("III", merged(blitz, json!({"boardwidth": 4}))), "drop drop drop");
    let scores = |file: &Value| {
        let facts = played(file).facts.into_iter();
        facts
            .filter_map(|(_, fact)| if let Fact::Score(score) = fact { Some(score) } else { None })
            .collect::<Vec<_>>()
    };
    // Each drop is worth 42, and each clear 3,600 and its combo. The third reaches level 2, and is doubled.
    file["replay"]["results"] =
        json!({"stats": {"piecesplaced": 3, "lines": 3, "level": 2, "score": 14_776}});
    assert_eq!(scores(&file), [3642, 7334, 14_776, 14_776]);
    let import = crate::import::import(file.to_string().as_bytes()).unwrap();
    assert_eq!(crate::verify(&import.games[0].replay).unwrap().score(), 14_776);

    file["replay"]["results"]["stats"]["score"] = 14_777.into();
    assert_eq!(scores(&file), [0; 0]);
}
