//! Short runs of what the fuzzers do. Between them they cover overlap, the count of cells, the slicing of
//! ticks, resuming and replaying, in every mode.

use std::cell::Cell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use super::*;
use crate::replay::invariants;

fn run<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    outcome.unwrap();
}

fn typed(words: &'static [&'static str]) -> impl Strategy<Value = String> {
    vec(select(words), 0..12).prop_map(|words| words.concat())
}

#[test]
fn any_calls() {
    let (clears, endings) = (Cell::new(0), Cell::new(0));
    run(1200, vec(any::<u8>(), 0..1200), |bytes| {
        let recorder = invariants::calls(&bytes);
        clears.set(clears.get() + recorder.game().position.tally.clears.iter().sum::<u32>());
        endings.set(endings.get() + u32::from(recorder.game().status() != crate::Status::Playing));
    });
    assert!(clears.get() > 100 && endings.get() > 100, "too little happened: {clears:?}, {endings:?}");
}

#[test]
fn damaged_replays() {
    // The first 40 bytes hold the options, and get half of the damage.
    let changes = vec((select([40, usize::MAX].as_slice()), any::<Index>(), any::<u8>()), 1..4);
    run(900, (select([SPRINT, ZEN, MATCH].as_slice()), changes), |(sample, changes)| {
        let mut bytes = sample.to_vec();
        for (reach, place, byte) in changes {
            bytes[place.index(sample.len().min(reach))] = byte;
        }
        invariants::replay(&bytes);
        invariants::journal(&bytes);
    });
}

#[test]
fn damaged_rounds() {
    let samples = [
        include_bytes!("../../../tests/samples/replays/v3/race.fourfall").as_slice(),
        include_bytes!("../../../tests/samples/replays/v3/teams.fourfall"),
        include_bytes!("../../../tests/samples/replays/v5/class.fourfall"),
    ];
    run(200, (select(samples.to_vec()), any::<Index>(), any::<u8>()), |(sample, place, byte)| {
        let mut bytes = sample.to_vec();
        bytes[place.index(sample.len())] = byte;
        invariants::bundle(&bytes);
    });
}

#[test]
fn any_goal() {
    let words =
        &["lines", "Spin", "quad", "allclear", "dig", "combo", ":", ":", "1", "0", "99", "+", " ", "é"];
    let short = vec(select(words), 0..5).prop_map(|words| words.concat());
    run(1500, short, |text| invariants::goal(text.as_bytes()));
}

#[test]
fn any_board() {
    let words = &["####..####", "ILOZT.....\n", "#.#.#", "XX", "__", "/", " ", "\r\n", "é", "\u{3000}"];
    run(1500, typed(words), |text| invariants::board(text.as_bytes()));
}

#[test]
fn any_queue() {
    let words = &["T", "i", "O", "S", "z", "L", "J", "1", "3", "4", ", ", "\u{200b}", "Ｔ"];
    run(1500, typed(words), |text| invariants::queue(text.as_bytes()));
}

#[test]
fn any_pasted_text() {
    let words = &[
        "NEZBT", "v115@", "vh", "AgH", "board=", "mode=", "&", "&#x", ";", "%", "=3D", "\\u", "é", "\n", ".",
    ];
    run(3000, typed(words), |text| invariants::pasted(text.as_bytes()));
}
