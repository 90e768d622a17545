//! The cells that an all clear has yet to fill, in one word.

use crate::bot::board::{WIDTH, below};
use crate::bot::{Board, Move};

/// The most rows that fit.
pub(super) const ROWS: u32 = 6;
const COLUMN: u64 = (1 << ROWS) - 1;
/// The lowest cell of every column.
const FLOOR: u64 = ((1 << (ROWS * WIDTH as u32)) - 1) / COLUMN;

/// Columns from the left, [`ROWS`] bits each. Full rows are taken out, so every row that is left has a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Gaps(pub(super) u64);

fn packed(board: Board) -> u64 {
    board.0.iter().rfold(0, |word, &column| word << ROWS | u64::from(column))
}

impl Gaps {
    /// The stack must be no higher than `lines`.
    pub(super) fn of(board: Board, lines: u32) -> Self {
        Self(!packed(board) & (u64::from(below(lines)) * FLOOR))
    }

    pub(super) fn board(self) -> Board {
        let rows = self.rows();
        Board(std::array::from_fn(|x| !(self.0 >> (x as u32 * ROWS)) as u32 & rows))
    }

    /// The rows that have a gap.
    pub(super) fn rows(self) -> u32 {
        let half = self.0 | self.0 >> (5 * ROWS);
        ((0..5).fold(0, |any, x| any | half >> (x * ROWS)) & COLUMN) as u32
    }

    /// How many pieces fill them.
    pub(super) fn pieces(self) -> u32 {
        self.0.count_ones() / 4
    }

    /// `None` if the move reaches above the rows to clear.
    pub(super) fn after(self, placed: Move) -> Option<Self> {
        let (piece, rows) = (Board(placed.columns()), self.rows());
        if piece.rows() & !rows != 0 {
            return None;
        }
        let mut left = self.0 & !packed(piece);
        let mut full = rows & !Self(left).rows();
        while full != 0 {
            let row = full.ilog2();
            let kept = u64::from(below(row)) * FLOOR;
            left = left & kept | (left & !kept) >> 1;
            full ^= 1 << row;
        }
        Some(Self(left))
    }

    /// Whether whole pieces could fill each side of every wall that no row leads through.
    pub(super) fn splits_evenly(self) -> bool {
        let doors = self.0 & self.0 >> ROWS;
        (0..WIDTH as u32 - 1).all(|x| {
            doors >> (x * ROWS) & COLUMN != 0 || (self.0 >> ((x + 1) * ROWS)).count_ones().is_multiple_of(4)
        })
    }

    /// Less for gaps that lie together and in the open, which are the likeliest to be filled.
    pub(super) fn roughness(self) -> u32 {
        let under_roof = self.0 & !(self.0 >> 1) & (u64::from(self.rows() >> 1) * FLOOR);
        4 * under_roof.count_ones() + (self.0 ^ self.0 >> ROWS).count_ones()
    }
}
