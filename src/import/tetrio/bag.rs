//! The order of the pieces.

use std::collections::VecDeque;

use super::settings::Settings;
use crate::engine::piece::Piece::{self, *};

const MODULUS: u64 = 2_147_483_647;
const SEVEN: [Piece; 7] = [Z, L, O, S, I, J, T];

/// Park and Miller's minimal standard generator.
pub(super) struct Minstd(u64);

impl Minstd {
    pub(super) fn new(seed: u64) -> Self {
        Self(if seed.is_multiple_of(MODULUS) { MODULUS - 1 } else { seed % MODULUS })
    }

    /// From 0 up to 1.
    pub(super) fn fraction(&mut self) -> f64 {
        self.0 = self.0 * 16_807 % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        (self.fraction() * limit as f64) as usize
    }

    fn shuffled(&mut self, mut pieces: Vec<Piece>) -> Vec<Piece> {
        for last in (1..pieces.len()).rev() {
            pieces.swap(last, self.below(last + 1));
        }
        pieces
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BagType {
    /// One of each piece, and this many more at random.
    Seven(usize),
    /// The first four bags share out an eighth set.
    SevenAndSpares,
    Fourteen,
    Pairs,
    /// A repeat is drawn again, once.
    Classic,
    Random,
}

pub(super) struct Bag {
    /// Timed garbage draws its holes from this too.
    pub(super) random: Minstd,
    pub(super) upcoming: VecDeque<Piece>,
    pub(super) dealt: Vec<Piece>,
    kind: BagType,
    fills: usize,
    spares: Vec<Piece>,
    last_drawn: Option<usize>,
}

impl Bag {
    pub(super) fn new(settings: &Settings) -> Self {
        let mut bag = Self {
            random: Minstd::new(settings.seed),
            upcoming: VecDeque::new(),
            dealt: Vec::new(),
            kind: settings.bag,
            fills: 0,
            spares: Vec::new(),
            last_drawn: None,
        };
        bag.fill();
        if settings.starts_flat {
            let first = bag.upcoming.iter().position(|piece| !matches!(piece, S | Z | O));
            bag.upcoming.rotate_left(first.unwrap_or(0));
        }
        bag
    }

    pub(super) fn deal(&mut self) -> Piece {
        self.top_up(SEVEN.len());
        let piece = self.upcoming.remove(0).expect("the bag has just been topped up");
        self.dealt.push(piece);
        piece
    }

    pub(super) fn top_up(&mut self, count: usize) {
        while self.upcoming.len() < count {
            self.fill();
        }
    }

    fn fill(&mut self) {
        let mut pieces = SEVEN.to_vec();
        match self.kind {
            BagType::Seven(more) => pieces.extend((0..more).map(|_| SEVEN[self.random.below(7)])),
            BagType::SevenAndSpares => {
                if self.fills == 0 {
                    self.spares = self.random.shuffled(SEVEN.to_vec());
                }
                pieces.extend(self.spares.drain(..[3, 2, 1, 1, 0][self.fills.min(4)]));
            }
            BagType::Fourteen => pieces.extend(SEVEN),
            BagType::Pairs => {
                let order = self.random.shuffled(pieces);
                pieces = [[order[0]; 3], [order[1]; 3]].concat();
            }
            BagType::Classic => pieces.fill_with(|| {
                let drawn =
                    Some(self.random.below(8)).filter(|&drawn| drawn < 7 && Some(drawn) != self.last_drawn);
                SEVEN[*self.last_drawn.insert(drawn.unwrap_or_else(|| self.random.below(7)))]
            }),
            BagType::Random => pieces.fill_with(|| SEVEN[self.random.below(7)]),
        }
        let is_drawn = matches!(self.kind, BagType::Classic | BagType::Random);
        self.upcoming.extend(if is_drawn { pieces } else { self.random.shuffled(pieces) });
        self.fills += 1;
    }
}
