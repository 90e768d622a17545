//! The locked cells.

use super::piece::{Cells, Piece};

/// Rows in every field, the hidden ones included.
pub(crate) const ROWS: usize = 40;

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Of(Piece),
    Garbage,
}

impl Block {
    /// Its low four bits in the cell buffer.
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Of(piece) => piece as u8 + 1,
            Self::Garbage => 8,
        }
    }
}

/// A set of rows, one bit each from the floor up.
pub(crate) type RowSet = u64;

/// Each row packs a [`Block::code`] into four bits a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    rows: [u64; ROWS],
    width: u8,
    /// Rows from the floor up to the highest cell. Kept, since every drop and lock asks.
    height: u8,
}

impl Field {
    pub(crate) const fn new(width: u8) -> Self {
        Self { rows: [0; ROWS], width, height: 0 }
    }

    pub(crate) fn width(&self) -> u8 {
        self.width
    }

    /// The cell's [`Block::code`], or 0.
    #[inline(always)]
    pub(crate) fn code(&self, x: usize, y: usize) -> u8 {
        (self.rows[y] >> (4 * x)) as u8 & 15
    }

    /// Whether a piece can't have a cell here. Walls and floor count as filled.
    #[inline(always)]
    pub(crate) fn filled(&self, x: i8, y: i8) -> bool {
        x as u8 >= self.width || y as u8 as usize >= ROWS || self.code(x as usize, y as usize) != 0
    }

    pub(crate) fn set(&mut self, x: usize, y: usize, block: Block) {
        self.rows[y] |= u64::from(block.code()) << (4 * x);
        self.height = self.height.max(y as u8 + 1);
    }

    pub(crate) fn place(&mut self, cells: Cells, piece: Piece) {
        for &(x, y) in &cells {
            self.set(x as usize, y as usize, Block::Of(piece));
        }
    }

    pub(crate) fn is_full(&self, y: usize) -> bool {
        let row = self.rows[y];
        let lanes = 0x1111_1111_1111_1111 >> (64 - 4 * self.width);
        (row | row >> 1 | row >> 2 | row >> 3) & lanes == lanes
    }

    /// The rows that have garbage in them.
    pub(crate) fn garbage_rows(&self) -> RowSet {
        // Only garbage's code has its highest bit.
        self.rows.iter().rfold(0, |rows, row| rows << 1 | RowSet::from(row & 0x8888_8888_8888_8888 != 0))
    }

    /// Removes the full rows and says which they were.
    pub(crate) fn clear_full_rows(&mut self) -> RowSet {
        let mut cleared = 0;
        for y in (0..self.height()).rev() {
            if self.is_full(y) {
                self.rows.copy_within(y + 1.., y);
                self.rows[ROWS - 1] = 0;
                cleared |= 1 << y;
            }
        }
        if cleared != 0 {
            self.measure();
        }
        cleared
    }

    /// Pushes an empty row in from below. Returns false if that pushed cells out of the top.
    pub(crate) fn lift(&mut self) -> bool {
        self.push_under(0, 1)
    }

    /// Pushes rows of garbage in from below, all with their hole in one column. Returns as [`lift`](Self::lift).
    pub(crate) fn raise(&mut self, hole: u8, count: u8) -> bool {
        let cells = (0..self.width).filter(|&x| x != hole);
        self.push_under(cells.map(|x| u64::from(Block::Garbage.code()) << (4 * x)).sum(), count.into())
    }

    fn push_under(&mut self, row: u64, count: usize) -> bool {
        let fits = self.height() + count <= ROWS;
        let kept = ROWS.saturating_sub(count);
        self.rows.copy_within(..kept, ROWS - kept);
        self.rows[..ROWS - kept].fill(row);
        self.measure();
        fits
    }

    /// Rows from the floor up to the highest cell.
    pub(crate) fn height(&self) -> usize {
        self.height.into()
    }

    fn measure(&mut self) {
        self.height = self.rows.iter().rposition(|&row| row != 0).map_or(0, |y| y as u8 + 1);
    }
}
