//! A bit for every cell of the field's lower rows, in a few machine words.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

use super::board::{Board, WIDTH};

/// Word `i` holds columns `i`, `i + N`, ... side by side. So a step sideways renames the words and shifts
/// only one of them, and no bit ever has to be carried from word to word.
#[derive(Clone, Copy)]
pub(super) struct Plane<const N: usize>([u64; N]);

impl<const N: usize> Plane<N> {
    const LANES: usize = WIDTH.div_ceil(N);
    pub(super) const ROWS: u32 = u64::BITS / Self::LANES as u32;
    pub(super) const EMPTY: Self = Self([0; N]);
    const LANE: u64 = (1 << Self::ROWS) - 1;
    /// The lowest bit of every lane.
    const FLOOR: u64 = (u64::MAX >> (u64::BITS - Self::ROWS * Self::LANES as u32)) / Self::LANE;

    /// The board must be no higher than [`ROWS`](Self::ROWS).
    #[inline]
    pub(super) fn of(board: &Board) -> Self {
        let mut words = [0; N];
        for (x, &column) in board.0.iter().enumerate() {
            words[x % N] |= u64::from(column) << ((x / N) as u32 * Self::ROWS);
        }
        Self(words)
    }

    /// The first `count` columns.
    pub(super) const fn columns(count: usize) -> Self {
        let (mut words, mut x) = ([0; N], 0);
        while x < count {
            words[x % N] |= Self::LANE << ((x / N) as u32 * Self::ROWS);
            x += 1;
        }
        Self(words)
    }

    #[inline]
    pub(super) fn column(x: usize) -> Self {
        let lane = Self::LANE << ((x / N) as u32 * Self::ROWS);
        Self(from_fn(|i| if i == x % N { lane } else { 0 }))
    }

    /// The top `count` rows.
    #[inline]
    pub(super) fn top(count: u32) -> Self {
        Self([(Self::LANE ^ Self::LANE >> count) * Self::FLOOR; N])
    }

    /// The same rows in every column.
    #[inline]
    pub(super) fn rows(rows: u32) -> Self {
        Self([u64::from(rows) * Self::FLOOR; N])
    }

    /// The rows that have a cell in any column.
    #[inline]
    pub(super) fn flattened(self) -> u32 {
        let lanes = self.0.iter().fold(0, |any, word| any | word);
        (0..Self::LANES as u32).fold(0, |any, lane| any | lanes >> (lane * Self::ROWS) & Self::LANE) as u32
    }

    /// One cell, or none if it is above the plane.
    pub(super) fn cell(x: usize, y: u32) -> Self {
        let mut words = [0; N];
        if y < Self::ROWS {
            words[x % N] = 1 << ((x / N) as u32 * Self::ROWS + y);
        }
        Self(words)
    }

    /// Moved right and up. Bits can end up beyond the last column, so mask what is kept.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn moved(self, dx: i8, dy: i8) -> Self {
        let rows = if dy < 0 { Self::LANE >> -dy } else { Self::LANE << dy & Self::LANE };
        let mut words = [0; N];
        for (i, word) in words.iter_mut().enumerate() {
            let from = i as i32 - i32::from(dx);
            let source = self.0[from.rem_euclid(N as i32) as usize];
            let shift = i32::from(dy) - from.div_euclid(N as i32) * Self::ROWS as i32;
            *word = if shift < 0 { source >> -shift } else { source << shift };
            if dy != 0 {
                *word &= rows * Self::FLOOR;
            }
        }
        Self(words)
    }

    /// With everything below a cell filled in.
    #[inline]
    pub(super) fn shadow(mut self) -> Self {
        self = self | self.moved(0, -1);
        self = self | self.moved(0, -2);
        self = self | self.moved(0, -4);
        self = self | self.moved(0, -8);
        if Self::ROWS > 16 { self | self.moved(0, -16) } else { self }
    }

    #[inline]
    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }

    /// The column and row of some cell, if there is one.
    #[inline]
    pub(super) fn first(self) -> Option<(u8, u8)> {
        let i = self.0.iter().position(|&word| word != 0)?;
        Some(Self::locate(i, self.0[i]))
    }

    /// The column and row of the lowest bit in word `i`.
    #[inline]
    fn locate(i: usize, word: u64) -> (u8, u8) {
        let bit = word.trailing_zeros();
        ((bit / Self::ROWS) as u8 * N as u8 + i as u8, (bit % Self::ROWS) as u8)
    }

    #[inline]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Visits the column and row of each cell.
    #[inline(always)]
    pub(super) fn each(self, mut visit: impl FnMut(u8, u8)) {
        for (i, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let (x, y) = Self::locate(i, word);
                visit(x, y);
                word &= word - 1;
            }
        }
    }
}

impl<const N: usize> BitAnd for Plane<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const N: usize> BitOr for Plane<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const N: usize> Not for Plane<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(from_fn(|i| !self.0[i]))
    }
}
