//! Playing for an all clear beyond the previews.

use crate::Piece;
use crate::bot::arena::Seat;
use crate::bot::solver::Chase;
use crate::bot::{Bag, Board, Move, Situation, Turning};

fn likeliest(chase: &mut Chase, situation: &Situation, bag: Option<Bag>) -> Vec<Move> {
    chase.consider(situation, bag);
    while !chase.advance() {}
    chase.likeliest()
}

#[test]
fn most_games_open_with_an_all_clear() {
    let mut chase = Chase::new(Turning::default());
    let opens = |&seed: &u32| {
        let mut seat = Seat::new(seed);
        for _ in 0..10 {
            let moves = likeliest(&mut chase, seat.situation(), Some(Bag::of(seat.bag())));
            let Some(&first) = moves.first() else { return false };
            seat.play(first).unwrap();
            if seat.situation().board == Board::default() {
                return true;
            }
        }
        false
    };
    assert!((1..=4).filter(opens).count() >= 3);
}

#[test]
fn without_the_bag_it_takes_no_gamble() {
    // Two rows, with room for three O pieces.
    let board = Board::from_fn(|x, y| x < 4 && y < 2);
    let mut situation = Situation { board, queue: vec![Piece::O; 2], ..Situation::default() };
    let mut chase = Chase::new(Turning::default());
    assert_eq!(likeliest(&mut chase, &situation, None), []);
    assert_eq!(likeliest(&mut chase, &situation, Some(Bag::of([Piece::O]))).len(), 3);
    situation.queue.push(Piece::O);
    assert_eq!(likeliest(&mut chase, &situation, None).len(), 3);
}
