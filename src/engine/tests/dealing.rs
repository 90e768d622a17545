//! The random streams and the order of the pieces.

use super::*;
use crate::engine::dealer::{Dealt, Dice, Stream};
use crate::engine::notation::write_queue;

fn dealt(mode: Mode, seed: u32, count: usize) -> Vec<Dealt> {
    Game::new(Options::new(mode, seed)).unwrap().position.dealer.upcoming().take(count).collect()
}

/// PCG32 (XSH RR) as its reference code has it, and as `docs/replay-format.md` specifies it.
fn reference(seed: u32, stream: u64) -> impl Iterator<Item = u32> {
    let step = move |state: u64| state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(2 * stream + 1);
    std::iter::successors(Some(step(step(0) + u64::from(seed))), move |&state| Some(step(state)))
        .map(|state| ((((state >> 18) ^ state) >> 27) as u32).rotate_right((state >> 59) as u32))
}

#[test]
fn the_dice_are_pcg32() {
    assert_eq!(reference(42, 54).next(), Some(0xa15c_02b7));
    for (seed, stream, number) in
        [(0, Stream::Pieces, 1), (7, Stream::Holes, 2), (u32::MAX, Stream::Pieces, 1)]
    {
        let mut dice = Dice::new(seed, stream);
        for raw in reference(seed, number).take(500) {
            assert_eq!(u64::from(dice.roll(251)), (u64::from(raw) * 251) >> 32);
        }
    }
}

#[test]
fn a_seed_deals_the_same_pieces_for_good() {
    let pieces = [Mode::Marathon, Mode::Tall, Mode::Wide].map(|mode| write_queue(&dealt(mode, 7, 13)));
    assert_eq!(pieces, ["ITSOLJTSJIZLO", "Z3O1O2S3L2IS2Z2S3L3S1Z2L2", "IZSOOOTSJLJII"]);
}

#[test]
fn a_chosen_queue_is_followed_by_whole_bags() {
    let game = game(Mode::Marathon, "TTT", "");
    let pieces: Vec<_> = game.position.dealer.upcoming().skip(2).take(700).collect();
    for bag in pieces.chunks(7) {
        assert_eq!(bag.iter().fold(0, |set, dealt| set | 1 << dealt.piece as u8), 0x7f);
    }
    assert!(game.letters().starts_with("TTT"));
}

#[test]
fn the_classic_dealers_keep_their_odds() {
    for (mode, odds) in [(Mode::Tall, [28_000, 14_000, 14_000, 14_000]), (Mode::Wide, [70_000, 0, 0, 0])] {
        let (mut kinds, mut turns) = ([0u32; 7], [0u32; 4]);
        for dealt in dealt(mode, 3, 70_000) {
            kinds[dealt.piece as usize] += 1;
            turns[usize::from(dealt.turns)] += 1;
        }
        assert!(kinds.iter().all(|count| count.abs_diff(10_000) < 400), "{kinds:?}");
        assert!(turns.iter().zip(odds).all(|(count, odds)| count.abs_diff(odds) <= odds / 25), "{turns:?}");
    }
}
