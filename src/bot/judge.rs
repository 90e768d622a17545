//! A second opinion for the search. The network is several times slower than the weights, and far more often right.
//! So the weights pick the likely states of each layer, and the judge puts those in order.

use std::sync::Arc;

use super::bag::Bag;
use super::evaluation::State;
use super::network::{Network, Sums, TRAINED};
use super::situation::Situation;
use crate::engine::attack::AttackTable;
use crate::engine::piece::Piece;

/// An attack is worth this much of one that comes a piece sooner.
const DISCOUNT: f32 = 0.985;
/// Garbage that a bot can't see may rise at any lock that clears nothing. Such a lock costs this many hundredths of a
/// row, times the square of the rows by which the stack under the spawn is above the safe height.
const RISK: f32 = 0.75;
const SAFE_HEIGHT: i32 = 7;

#[derive(Clone)]
pub(super) struct Judge {
    network: Arc<Network>,
    /// What is left in the bag after the search's queue.
    bag: Bag,
    /// For the layer that is being judged: the network's sums for the pieces to come, and what its lock counts for.
    expected: Sums,
    discount: f32,
}

impl Judge {
    /// `None` unless attacks are the standard table's and spins count, as in the network's lessons. Other tables reward
    /// other clears, which it was never taught. A bag that isn't known is taken to be a new one.
    pub(super) fn of(situation: &Situation, bag: Option<Bag>) -> Option<Self> {
        (situation.table == AttackTable::Standard && situation.spins_pay())
            .then(|| Self::by(TRAINED.clone(), bag.unwrap_or(Bag::FULL)))
    }

    pub(super) fn by(network: Arc<Network>, bag: Bag) -> Self {
        Self { network, bag, expected: Sums::default(), discount: 1.0 }
    }

    /// The same judge, for a queue that goes on with these pieces.
    pub(super) fn after(&self, dealt: &[Piece]) -> Self {
        Self { bag: self.bag.after(dealt), ..self.clone() }
    }

    /// Turns to the states in which so many pieces are `placed`, and these are still `shown`.
    pub(super) fn begin_layer(&mut self, placed: usize, shown: &[Piece]) {
        self.expected = self.network.expect(shown, self.bag);
        // A power's last bit can differ between machines, and a product's can't.
        self.discount = (1..placed).map(|_| DISCOUNT).product();
    }

    /// What the lock that led to a state gained, in hundredths of a row.
    #[inline(always)]
    pub(super) fn gain(&self, state: &State, attack: u8) -> i32 {
        let above = (state.spawn_height() + i32::from(state.risen) - SAFE_HEIGHT).max(0);
        let risk = if state.combo == 0 { RISK * above.pow(2) as f32 } else { 0.0 };
        (self.discount * (100.0 * f32::from(attack) - risk)) as i32
    }

    /// What a state will lead to, in hundredths of a row.
    #[inline(always)]
    pub(super) fn worth(&self, state: &State) -> i32 {
        (self.discount * DISCOUNT * 100.0 * self.network.worth(state, self.expected)) as i32
    }
}
