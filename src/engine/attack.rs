//! The tables that say how many rows a clear sends.

use super::named;
use super::scoring::{Clear, Spin};

/// One clear sends no more than this, which is also the most that one input of garbage can bring.
pub(crate) const MAX_ATTACK: u8 = 40;

named! {
    /// A table of attacks.
    #[derive(Default)]
    #[non_exhaustive]
    #[cfg_attr(feature = "js", derive(tsify::Tsify))]
    pub enum AttackTable {
        /// A combo and a back-to-back each add to the attack.
        #[default]
        Standard = "standard",
        /// A combo multiplies the attack. A long back-to-back stores a charge, which the clear that ends it sends.
        Multiplying = "multiplying",
        /// Only the rows count.
        Classic = "classic",
        /// A combo multiplies the attack, and a back-to-back adds more the longer it is.
        Chained = "chained",
    }
}

/// By spin, then by rows.
const BASE: [[u8; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 0]];
const COMBO_BONUS: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
/// Where a combo multiplies, a clear sends at least a row for each of these combos that it has reached.
const COMBO_FLOORS: [u32; 4] = [2, 6, 16, 43];
/// A back-to-back holds a charge from this many bonuses on.
const CHARGED_AT: u8 = 4;
const ALL_CLEAR: u32 = 10;
const MULTIPLYING_ALL_CLEAR: u32 = 5;
/// After the margin time, attacks grow by their own size in this many ms.
const DOUBLING_MILLIS: u32 = 125_000;

impl AttackTable {
    /// Whether a clear keeps a back-to-back going.
    #[inline]
    pub(crate) fn is_hard(self, rows: u8, spin: Spin, all_clear: bool) -> bool {
        rows == 4 || spin != Spin::None || all_clear && self == Self::Multiplying
    }

    /// Hard clears in a row are counted no further than this, so that a search can merge the states that attack alike.
    #[inline]
    pub(crate) fn longest_chain(self) -> u8 {
        if matches!(self, Self::Multiplying | Self::Chained) { u8::MAX } else { 1 }
    }

    /// The rows that ending a run of `chain` hard clears would send.
    #[inline]
    pub(crate) fn charge(self, chain: u8) -> u8 {
        if self == Self::Multiplying && chain > CHARGED_AT { chain - 1 } else { 0 }
    }

    /// The rows that a clear sends, after `chain` hard clears in a row.
    #[inline]
    pub(crate) fn attack(self, clear: Clear, chain: u8) -> u8 {
        let Clear { rows, spin, combo, back_to_back, all_clear, .. } = clear;
        let base = BASE[spin as usize][usize::from(rows)];
        let multiplied = |bonus: f64| {
            let floor = COMBO_FLOORS.iter().filter(|&&from| combo >= from).count() as u32;
            (((f64::from(base) + bonus) * f64::from(4 + combo.min(1000)) / 4.0) as u32).max(floor)
        };
        let attack = match self {
            Self::Standard if all_clear => ALL_CLEAR,
            Self::Standard => {
                let combo = COMBO_BONUS[(combo as usize).min(COMBO_BONUS.len() - 1)];
                (base + u8::from(back_to_back) + combo).into()
            }
            Self::Classic => BASE[Spin::None as usize][usize::from(rows)].into(),
            Self::Multiplying => {
                let charge = if back_to_back { 0 } else { self.charge(chain) };
                multiplied(back_to_back.into())
                    + u32::from(charge)
                    + u32::from(all_clear) * MULTIPLYING_ALL_CLEAR
            }
            Self::Chained => {
                multiplied(if back_to_back { chain_bonus(chain) } else { 0.0 })
                    + u32::from(all_clear) * ALL_CLEAR
            }
        };
        attack.min(MAX_ATTACK.into()) as u8
    }
}

/// What the `count`th bonus in a row adds under the chained table: a row more from the 3rd, 8th, 24th, 67th and 185th,
/// and a part of a row that tells only once a combo multiplies it. A logarithm's last bit can differ between machines, but
/// no product comes that near to a whole number.
fn chain_bonus(count: u8) -> f64 {
    let growth = (0.8 * f64::from(count)).ln_1p();
    if count == 1 { 1.0 } else { 1.0 + growth.floor() + (1.0 + growth.fract()) / 3.0 }
}

/// An attack that is made `overtime` ms after the margin time.
#[inline]
pub(crate) fn grown(attack: u8, overtime: u32) -> u8 {
    let growth = u64::from(attack) * u64::from(overtime) / u64::from(DOUBLING_MILLIS);
    (u64::from(attack) + growth).min(MAX_ATTACK.into()) as u8
}
