//! Whether some pieces could fill the gaps at all, in any order and by any route. Most moves lead to gaps
//! that fail this, and the answer holds for every order of those pieces, so it spares most of the search.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::gaps::{Gaps, ROWS};
use crate::engine::piece::{Facing, Piece, corner};
use crate::engine::rules::MODERN_SHAPES;

/// A question that takes more steps than this is given up, and the search goes on as if it were a yes.
const PATIENCE: u64 = 20_000;

/// By the row of its lowest cell in its first column, then by piece: every set of cells that a piece can
/// end up as, lowest first. Rows that are cleared before it comes can lie between its own.
static TILES: LazyLock<[[Vec<Tile>; 7]; ROWS as usize]> = LazyLock::new(|| {
    let mut tiles: [[Vec<Tile>; 7]; ROWS as usize] = Default::default();
    for (&piece, facing) in Piece::ALL.iter().flat_map(|piece| Facing::ALL.map(|facing| (piece, facing))) {
        let cells = MODERN_SHAPES.of(piece, facing);
        let (left, bottom) = corner(cells);
        let height = cells.iter().fold(0, |height, &(_, y)| height.max(y - bottom + 1));
        for rows in (1..1 << ROWS).filter(|rows: &u32| rows.count_ones() == height as u32) {
            let spread: Vec<_> = (0..ROWS).filter(|row| rows >> row & 1 == 1).collect();
            let bit = |(x, y): (i8, i8)| 1 << ((x - left) as u32 * ROWS + spread[(y - bottom) as usize]);
            let cells: u64 = cells.into_iter().map(bit).sum();
            tiles[cells.trailing_zeros() as usize][piece as usize].push(Tile { rows, cells });
        }
    }
    for list in tiles.iter_mut().flatten() {
        list.sort();
        list.dedup();
    }
    tiles
});

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tile {
    rows: u32,
    cells: u64,
}

/// How many there are of each piece, a byte each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stock(u64);

impl Stock {
    pub(super) fn of(pieces: impl Iterator<Item = Piece>) -> Self {
        Self(pieces.map(|piece| 1 << (8 * piece as u32)).sum())
    }

    fn without(self, piece: usize) -> Option<Self> {
        (self.0 >> (8 * piece) & 255 != 0).then(|| Self(self.0 - (1 << (8 * piece))))
    }
}

#[derive(Default)]
pub(super) struct Tiling {
    pub(super) known: FxHashMap<(Gaps, Stock), bool>,
    pub(super) steps: u64,
}

impl Tiling {
    /// False only if it is impossible.
    pub(super) fn may_fill(&mut self, gaps: Gaps, stock: Stock) -> bool {
        self.fills(gaps, stock, self.steps + PATIENCE)
    }

    /// Covers the first gap in each way that there is.
    fn fills(&mut self, gaps: Gaps, stock: Stock, until: u64) -> bool {
        if gaps.0 == 0 || self.steps >= until {
            return true;
        }
        if !gaps.splits_evenly() {
            return false;
        }
        if let Some(&fills) = self.known.get(&(gaps, stock)) {
            return fills;
        }
        self.steps += 1;
        let (first, rows) = (gaps.0.trailing_zeros(), gaps.rows());
        let shift = first - first % ROWS;
        let fills = TILES[(first % ROWS) as usize].iter().enumerate().any(|(piece, tiles)| {
            let Some(rest) = stock.without(piece) else { return false };
            let low_enough = tiles.iter().take_while(|tile| tile.rows <= rows);
            let mut fitting = low_enough.filter(|tile| tile.cells & !(gaps.0 >> shift) == 0);
            fitting.any(|tile| self.fills(Gaps(gaps.0 ^ tile.cells << shift), rest, until))
        });
        self.known.insert((gaps, stock), fills);
        fills
    }
}
