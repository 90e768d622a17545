//! The order of the pieces.

use std::sync::Arc;

use oorandom::Rand32;

use super::piece::{Facing, Piece};
use super::rules::{Dealing, Rules};

/// Independent random streams from one seed, so that garbage never changes the pieces.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Pieces = 1,
    Holes = 2,
}

/// PCG32. Stored games depend on every number that it gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Dice(Rand32);

impl Dice {
    pub(crate) fn new(seed: u32, stream: Stream) -> Self {
        Self(Rand32::new_inc(seed.into(), stream as u64))
    }

    /// Scaled here, so that the stream rests on the generator's raw output alone.
    /// The bias is under 3 in a billion for the sides used.
    pub(crate) fn roll(&mut self, sides: u8) -> u8 {
        ((u64::from(self.0.rand_u32()) * u64::from(sides)) >> 32) as u8
    }
}

/// A piece, and how many turns it spawns with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dealt {
    pub(crate) piece: Piece,
    pub(crate) turns: u8,
}

impl Dealt {
    pub(crate) fn unturned(piece: Piece) -> Self {
        Self { piece, turns: 0 }
    }

    pub(crate) fn facing(self, rules: &Rules) -> Facing {
        Facing::ALL[usize::from(self.turns * rules.spawn_turn as u8 % 4)]
    }
}

/// Deals a chosen queue, then its own pieces.
#[derive(Clone)]
pub(crate) struct Dealer {
    queue: Arc<[Dealt]>,
    queue_dealt: usize,
    runs_out: bool,
    dealing: Dealing,
    turned: bool,
    dice: Dice,
    /// A bit for each piece still in the bag.
    bag: u8,
}

impl Dealer {
    pub(crate) fn new(seed: u32, rules: &Rules, queue: &[Dealt]) -> Self {
        let (dealing, turned) = (rules.dealer, rules.dealt_turned);
        Self {
            queue: queue.into(),
            queue_dealt: 0,
            runs_out: rules.runs_out,
            dealing,
            turned,
            dice: Dice::new(seed, Stream::Pieces),
            bag: 0,
        }
    }

    /// Whether a puzzle's queue has run out. It is then not to be dealt from.
    pub(crate) fn is_empty(&self) -> bool {
        self.runs_out && self.queue_dealt == self.queue.len()
    }

    pub(crate) fn deal(&mut self) -> Dealt {
        if let Some(&dealt) = self.queue.get(self.queue_dealt) {
            self.queue_dealt += 1;
            return dealt;
        }
        let index = if self.dealing == Dealing::Bag { self.draw() } else { self.dice.roll(7) };
        let turns = if self.turned { self.dice.roll(5).saturating_sub(1) } else { 0 };
        Dealt { piece: Piece::ALL[usize::from(index)], turns }
    }

    fn draw(&mut self) -> u8 {
        if self.bag == 0 {
            self.bag = 0x7f;
        }
        let mut rest = self.bag;
        for _ in 0..self.dice.roll(self.bag.count_ones() as u8) {
            rest &= rest - 1;
        }
        let index = rest.trailing_zeros() as u8;
        self.bag &= !(1 << index);
        index
    }

    /// The pieces to come, without dealing them.
    pub(crate) fn upcoming(&self) -> impl Iterator<Item = Dealt> + use<> {
        let mut dealer = self.clone();
        std::iter::from_fn(move || (!dealer.is_empty()).then(|| dealer.deal()))
    }

    /// Whether a new dealer could take over here without splitting a bag or dropping the queue.
    pub(crate) fn at_boundary(&self) -> bool {
        self.queue_dealt == self.queue.len() && self.bag == 0
    }
}
