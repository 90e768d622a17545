//! The pieces that a seed deals.

use super::file::Race;
use crate::engine::piece::Piece::{self, I, J, L, O, S, T, Z};

const BAG: [Piece; 7] = [I, O, T, L, J, S, Z];
const TWO_TO_32: f64 = 4_294_967_296.0;

/// Johannes Baagøe's Alea generator, which is defined on JavaScript's numbers.
struct Alea {
    state: [f64; 3],
    carry: f64,
}

impl Alea {
    fn new(seed: &str) -> Self {
        let mut sum = f64::from(0xefc8_249d_u32);
        let mut hash = |text: &str| {
            for unit in text.encode_utf16() {
                let scaled = 0.025_196_032_824_169_38 * (sum + f64::from(unit));
                let mixed = scaled.fract() * scaled.trunc();
                sum = mixed.trunc() + mixed.fract() * TWO_TO_32;
            }
            f64::from(sum as u64 as u32) / TWO_TO_32
        };
        let blank = [" "; 3].map(&mut hash);
        Self { state: blank.map(|part| (part - hash(seed)).rem_euclid(1.0)), carry: 1.0 }
    }

    /// From 0 up to 1.
    fn fraction(&mut self) -> f64 {
        let [first, second, third] = self.state;
        let product = 2_091_639.0 * first + self.carry / TWO_TO_32;
        *self = Self { state: [second, third, product.fract()], carry: product.trunc() };
        product.fract()
    }
}

/// The first `count` pieces of a game, or three if that is more.
pub(super) fn deal(seed: &str, race: Race, version: f64, count: usize) -> Vec<Piece> {
    let (mut random, mut bag) = (Alea::new(seed), Vec::new());
    let draw = || {
        if bag.is_empty() {
            bag.extend(BAG);
        }
        bag.remove((random.fraction() * bag.len() as f64) as usize)
    };
    let mut pieces: Vec<_> = std::iter::repeat_with(draw).take(count.max(3)).collect();
    // A sprint never begins with a piece that would overhang. Before 3.3, no other game began with both of them.
    match (race, [pieces[0], pieces[1]]) {
        (Race::Sprint(_), [S | Z, S | Z]) => pieces.swap(0, 2),
        (Race::Sprint(_), [S | Z, _]) => pieces.swap(0, 1),
        (Race::Cheese(_), [S | Z, S | Z]) if version < 3.3 => pieces.swap(0, 2),
        _ => {}
    }
    pieces
}
