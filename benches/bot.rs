//! The generator's and the search's speed.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use divan::Bencher;
use divan::counter::ItemsCount;
use fourfall::bot::arena::Seat;
use fourfall::bot::{Budget, Foresight, Search, Situation, Weights, perft};

fn main() {
    divan::main();
}

/// The positions of a game that the bot plays under a trickle of garbage.
fn positions() -> Vec<Situation> {
    let mut seat = Seat::new(1);
    let next = |piece| {
        let situation = seat.situation().clone();
        seat.receive(if piece % 10 == 9 { 3 } else { 0 });
        seat.play(Search::new(&situation, &Weights::ATTACK, Budget::nodes(5000)).best()?).ok()?;
        Some(situation)
    };
    (0..70).map_while(next).collect()
}

#[divan::bench(args = ["IOLJS", "TIOLJ"])]
fn placements_counted(bencher: Bencher, queue: &str) {
    bencher.counter(ItemsCount::new(perft(queue).unwrap())).bench(|| perft(queue));
}

#[divan::bench]
fn moves_listed(bencher: Bencher) {
    let positions = positions();
    let list = || positions.iter().map(|situation| situation.moves().len()).sum::<usize>();
    bencher.counter(ItemsCount::new(list())).bench(list);
}

#[divan::bench(args = [3000, 150_000], sample_count = 5)]
fn nodes_searched(bencher: Bencher, nodes: u32) {
    let positions = positions();
    let search = |situation| {
        let mut search = Search::new(situation, &Weights::ATTACK, Budget::nodes(nodes));
        search.best();
        search.nodes()
    };
    let all = || positions.iter().map(search).sum::<u64>();
    bencher.counter(ItemsCount::new(all())).bench(all);
}

#[divan::bench(sample_count = 5)]
fn nodes_judged(bencher: Bencher) {
    const NODES: u32 = 150_000;
    let positions = positions();
    let search = |situation| {
        let mut search = Foresight::new(situation, None, NODES);
        while !search.advance(u32::MAX) {}
    };
    bencher
        .counter(ItemsCount::new(NODES as usize * positions.len()))
        .bench(|| positions.iter().for_each(search));
}
