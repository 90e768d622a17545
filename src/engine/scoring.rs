//! Streaks and points under the modern rules.

use super::attack::AttackTable;
use super::named;

named! {
    /// The kind of spin that a lock was.
    #[derive(PartialOrd, Ord)]
    #[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
    pub enum Spin {
        /// Not a spin.
        None = "none",
        /// A mini T-spin, or another piece's spin.
        Mini = "mini",
        /// A full T-spin.
        Full = "full",
    }
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clear {
    pub(crate) rows: u8,
    pub(crate) spin: Spin,
    /// 0 for the first clear of a run.
    pub(crate) combo: u32,
    pub(crate) back_to_back: bool,
    pub(crate) all_clear: bool,
    /// The rows of attack, before any are cancelled.
    pub(crate) attack: u8,
}

/// What earlier locks leave for the next clear to build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    /// Locks in a row that cleared.
    pub(crate) clears: u32,
    /// The last clears in a row that were each a quad or a spin, as far as the table counts them.
    pub(crate) chain: u8,
}

impl Streak {
    #[inline]
    pub(crate) fn lock(&mut self, rows: u8, spin: Spin, empty: bool, table: AttackTable) -> Clear {
        if rows == 0 {
            self.clears = 0;
            return Clear::plain(rows, spin);
        }
        let (Self { clears: combo, chain }, hard) = (*self, table.is_hard(rows, spin, empty));
        let clear =
            Clear { combo, back_to_back: hard && chain > 0, all_clear: empty, ..Clear::plain(rows, spin) };
        self.clears = combo.saturating_add(1);
        self.chain = if hard { chain.saturating_add(1).min(table.longest_chain()) } else { 0 };
        Clear { attack: table.attack(clear, chain), ..clear }
    }
}

/// By spin, then by rows. A T covers three rows at most, and three always make a full spin, so the
/// larger minis are other pieces'.
const POINTS: [[u16; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 800, 1600], [400, 800, 1200, 1600, 0]];
const ALL_CLEAR_POINTS: [u16; 5] = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_QUAD_ALL_CLEAR_POINTS: u16 = 3200;
const COMBO_POINTS: u64 = 50;

impl Clear {
    /// With no bonus and no attack.
    pub(crate) const fn plain(rows: u8, spin: Spin) -> Self {
        Self { rows, spin, combo: 0, back_to_back: false, all_clear: false, attack: 0 }
    }

    pub(crate) fn points(self, level: u32) -> u64 {
        let rows = usize::from(self.rows);
        let base = POINTS[self.spin as usize][rows];
        let bonus = match (self.all_clear, self.back_to_back && rows == 4) {
            (false, _) => 0,
            (true, true) => BACK_TO_BACK_QUAD_ALL_CLEAR_POINTS,
            (true, false) => ALL_CLEAR_POINTS[rows],
        };
        let points = base + bonus + if self.back_to_back { base / 2 } else { 0 };
        (u64::from(points) + COMBO_POINTS * u64::from(self.combo)).saturating_mul(level.into())
    }
}
