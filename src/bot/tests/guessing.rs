//! Looking past the previews.

use crate::Piece;
use crate::bot::arena::Seat;
use crate::bot::judge::Judge;
use crate::bot::{Bag, Budget, Foresight, Move, Search};

fn letters(future: &[Piece]) -> String {
    future.iter().map(|piece| piece.name()).collect()
}

fn ranking(seat: &Seat, bag: Bag, slice: u32) -> Vec<Move> {
    let mut search = Foresight::new(seat.situation(), Some(bag), 10_000);
    while !search.advance(slice) {}
    search.ranking()
}

#[test]
fn a_bag_runs_out_before_the_next_begins() {
    let futures = Bag::of([Piece::T, Piece::I]).futures(3, 100);
    let mut found: Vec<_> = futures.iter().map(|future| letters(future)).collect();
    found.sort();
    let orders =
        ["IT", "TI"].iter().flat_map(|start| "IJLOSTZ".chars().map(move |next| format!("{start}{next}")));
    assert_eq!(found, orders.collect::<Vec<_>>());
}

#[test]
fn a_sample_of_futures_has_no_repeats() {
    let mut found: Vec<_> = Bag::FULL.futures(4, 30).iter().map(|future| letters(future)).collect();
    found.sort();
    found.dedup();
    assert_eq!(found.len(), 30);
}

#[test]
fn what_the_bag_holds_changes_some_choices_and_the_slicing_none() {
    let (mut seat, mut changed) = (Seat::new(3), 0);
    for _ in 0..40 {
        let whole = ranking(&seat, Bag::of(seat.bag()), u32::MAX);
        assert_eq!(whole, ranking(&seat, Bag::of(seat.bag()), 37));
        assert_eq!(whole.len(), seat.situation().moves().len());
        changed +=
            u32::from(whole[0] != ranking(&seat, Bag::of([Piece::S, Piece::Z, Piece::O]), u32::MAX)[0]);
        seat.play(whole[0]).unwrap();
    }
    assert!((1..20).contains(&changed), "{changed}");
}

#[test]
fn with_a_queue_longer_than_it_searches_it_makes_no_guess() {
    let mut situation = Seat::new(3).situation().clone();
    situation.hold = Some(Piece::T);
    situation.queue.push(Piece::I);
    let mut search = Foresight::new(&situation, Some(Bag::FULL), 10_000);
    assert!(search.advance(u32::MAX));
    let plain =
        Search::judged(&situation, Judge::of(&situation, Some(Bag::FULL)), Budget::nodes(3000)).best();
    assert_eq!(search.ranking().first().copied(), plain);
}
