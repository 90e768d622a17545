//! A field as one bit a cell.

use std::ops::{BitAnd, Not};

use super::shape::Move;
use crate::engine::field::Field;
use crate::engine::piece::Pose;
use crate::engine::rules::Rules;
use crate::engine::scoring::Spin;

pub(crate) const WIDTH: usize = Rules::MODERN.width as usize;

/// Columns from the left, each with the floor row in its lowest bit. Cells above row 31 are left out:
/// no piece can get near them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) [u32; WIDTH]);

/// The rows below `row`.
#[inline(always)]
pub(crate) const fn below(row: u32) -> u32 {
    ((1u64 << row) - 1) as u32
}

/// Rows from the floor up to a column's highest cell.
#[inline(always)]
pub(crate) const fn height(column: u32) -> u32 {
    u32::BITS - column.leading_zeros()
}

impl Board {
    /// The board with a cell wherever `filled(column, row)`.
    pub fn from_fn(filled: impl Fn(usize, usize) -> bool) -> Self {
        Self(std::array::from_fn(|x| (0..u32::BITS as usize).map(|y| u32::from(filled(x, y)) << y).sum()))
    }

    pub(crate) fn of(field: &Field) -> Self {
        Self::from_fn(|x, y| field.code(x, y) != 0)
    }

    #[inline(always)]
    pub(crate) fn height(&self) -> u32 {
        height(self.rows())
    }

    /// The empty cells that have something above them.
    pub(crate) fn covered(&self) -> Self {
        Self(self.0.map(|column| below(height(column)) & !column))
    }

    /// The rows that have a cell.
    #[inline(always)]
    pub(crate) fn rows(&self) -> u32 {
        self.0.iter().fold(0, |any, column| any | column)
    }

    pub(crate) fn count(&self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows() == 0
    }

    /// Whether a move is no spin, and has nothing above it.
    pub(crate) fn is_plain_drop(&self, placed: Move) -> bool {
        placed.spin == Spin::None && placed.cells().iter().all(|&(x, y)| self.0[x as usize] >> y == 0)
    }

    /// Whether a move's cells are free, and rest on something.
    pub(crate) fn supports(&self, placed: Move) -> bool {
        !self.meets(placed) && (placed.y == 0 || self.meets(Move { y: placed.y - 1, ..placed }))
    }

    /// Whether a piece that rests there can go neither up nor to a side.
    pub(super) fn grips(&self, placed: Move) -> bool {
        self.meets(Move { y: placed.y + 1, ..placed }) && placed.beside().all(|moved| self.meets(moved))
    }

    pub(super) fn fits(&self, at: Pose) -> bool {
        let is_free = |column: &u32, y: i8| y >= 0 && column.unbounded_shr(y as u32) & 1 == 0;
        let cells = Rules::MODERN.shapes.cells(at);
        cells.iter().all(|&(x, y)| self.0.get(x as usize).is_some_and(|column| is_free(column, y)))
    }

    fn meets(&self, placed: Move) -> bool {
        placed.columns().iter().zip(self.0).any(|(piece, stack)| piece & stack != 0)
    }

    /// Adds a piece and returns the rows that are now full.
    #[inline(always)]
    pub(crate) fn place(&mut self, placed: Move) -> u32 {
        let piece = placed.columns();
        self.0 = std::array::from_fn(|x| self.0[x] | piece[x]);
        self.0.iter().fold(!0, |all, column| all & column)
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, mut rows: u32) {
        while rows != 0 {
            let kept = below(rows.trailing_zeros());
            self.0 = self.0.map(|column| column & kept | column >> 1 & !kept);
            rows = (rows & (rows - 1)) >> 1;
        }
    }

    /// The board on top of so many rows of garbage.
    #[inline(always)]
    pub(super) fn raised(&self, rows: u8, hole: usize) -> Self {
        Self(std::array::from_fn(|x| self.0[x] << rows | if x == hole { 0 } else { below(rows.into()) }))
    }

    /// Locks a piece and returns how many rows it cleared.
    #[inline(always)]
    pub(crate) fn lock(&mut self, placed: Move) -> u8 {
        let full = self.place(placed);
        self.remove(full);
        full.count_ones() as u8
    }
}

impl BitAnd for Board {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|x| self.0[x] & other.0[x]))
    }
}

impl Not for Board {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|column| !column))
    }
}
