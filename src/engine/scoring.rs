//! Points and attack under the modern rules.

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
}

/// What earlier locks leave for the next clear to build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Streak {
    /// Locks in a row that cleared.
    pub(crate) clears: u32,
    /// The last clear was a quad or a spin.
    pub(crate) hard: bool,
}

impl Streak {
    #[inline]
    pub(crate) fn lock(&mut self, rows: u8, spin: Spin, empty: bool) -> Clear {
        if rows == 0 {
            self.clears = 0;
            return Clear { rows, spin, combo: 0, back_to_back: false, all_clear: false };
        }
        let hard = rows == 4 || spin != Spin::None;
        let clear =
            Clear { rows, spin, combo: self.clears, back_to_back: hard && self.hard, all_clear: empty };
        *self = Self { clears: self.clears.saturating_add(1), hard };
        clear
    }
}

/// By spin, then by rows. A T covers three rows at most, and three always make a full spin, so the
/// larger minis are other pieces'.
const POINTS: [[u16; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 800, 1600], [400, 800, 1200, 1600, 0]];
const ALL_CLEAR_POINTS: [u16; 5] = [0, 800, 1200, 1800, 2000];
const BACK_TO_BACK_QUAD_ALL_CLEAR_POINTS: u16 = 3200;
const COMBO_POINTS: u64 = 50;

const ATTACK: [[u8; 5]; 3] = [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 0]];
const COMBO_ATTACK: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const ALL_CLEAR_ATTACK: u8 = 10;

impl Clear {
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

    #[inline]
    pub(crate) fn attack(self) -> u8 {
        if self.all_clear {
            return ALL_CLEAR_ATTACK;
        }
        let combo = COMBO_ATTACK[(self.combo as usize).min(COMBO_ATTACK.len() - 1)];
        ATTACK[self.spin as usize][usize::from(self.rows)] + u8::from(self.back_to_back) + combo
    }
}
