//! Pieces as the bot sees them: each facing anchored at the bottom left of its own box, so that facings
//! with the same cells have the same coordinates.

use super::board::WIDTH;
use crate::engine::piece::{Cells, Facing, Footprint, Piece, Point, Pose, corner};
use crate::engine::route::Target;
use crate::engine::rules::MODERN_SHAPES;
use crate::engine::scoring::Spin;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// From the anchor.
    pub(super) cells: Cells,
    /// The anchor, from the engine's origin.
    pub(super) anchor: Point,
    pub(super) width: usize,
    /// Its columns with empty ones on both sides, so that a window on them is the piece on a board.
    columns: [u32; 2 * WIDTH],
}

impl Shape {
    const fn new(piece: Piece, facing: Facing) -> Self {
        let mut cells = MODERN_SHAPES.of(piece, facing);
        let anchor = corner(cells);
        let (mut columns, mut width, mut i) = ([0; 2 * WIDTH], 0, 0);
        while i < 4 {
            cells[i] = (cells[i].0 - anchor.0, cells[i].1 - anchor.1);
            let x = cells[i].0 as usize;
            columns[WIDTH + x] |= 1 << cells[i].1;
            width = if x < width { width } else { x + 1 };
            i += 1;
        }
        Self { cells, anchor, width, columns }
    }
}

/// By piece, then by facing.
pub(super) const SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[Shape::new(Piece::I, Facing::North); 4]; 7];
    let mut i = 0;
    while i < 7 * 4 {
        shapes[i / 4][i % 4] = Shape::new(Piece::ALL[i / 4], Facing::ALL[i % 4]);
        i += 1;
    }
    shapes
};

/// How many of a piece's facings differ in their cells; the others repeat them in order.
pub(super) const fn distinct_facings(piece: Piece) -> usize {
    match piece {
        Piece::O => 1,
        Piece::I | Piece::S | Piece::Z => 2,
        Piece::T | Piece::J | Piece::L => 4,
    }
}

/// Where a piece locks, and as what spin. Moves that cover the same cells with the same spin are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub piece: Piece,
    pub spin: Spin,
    pub(super) facing: Facing,
    pub(super) x: u8,
    pub(super) y: u8,
}

impl Move {
    /// The move that covers `cells`, if they have the piece's shape and lie on a board.
    pub fn covering(piece: Piece, cells: Cells, spin: Spin) -> Option<Self> {
        let on_board = |&(x, y): &Point| (0..WIDTH as i8).contains(&x) && (0..u32::BITS as i8).contains(&y);
        let (x, y) = cells.iter().all(on_board).then(|| corner(cells))?;
        let mut moves =
            Facing::ALL.iter().map(|&facing| Self { piece, spin, facing, x: x as u8, y: y as u8 });
        moves.find(|found| found.cells().iter().all(|cell| cells.contains(cell)))
    }

    /// The move that covers the cells of a piece that the engine has placed, as no spin.
    pub(super) fn at(at: Pose) -> Option<Self> {
        Self::covering(at.piece, MODERN_SHAPES.cells(at), Spin::None)
    }

    /// The move whose spawn shape is turned clockwise `turns` times about the cell that the engine counts
    /// from, which lies at `pivot`. The Tetris Bot Protocol places pieces so.
    pub fn about_pivot(piece: Piece, turns: usize, (x, y): Point, spin: Spin) -> Option<Self> {
        let cells = pivoted(piece, turns).map(|(dx, dy)| (x.saturating_add(dx), y.saturating_add(dy)));
        Self::covering(piece, cells, spin)
    }

    /// The turns and the pivot that [`about_pivot`](Self::about_pivot) takes.
    pub fn pivot(self) -> (usize, Point) {
        let (dx, dy) = corner(pivoted(self.piece, self.facing as usize));
        (self.facing as usize, (self.x as i8 - dx, self.y as i8 - dy))
    }

    fn shape(self) -> &'static Shape {
        &SHAPES[self.piece as usize][self.facing as usize]
    }

    /// Columns from the left and rows from the floor.
    pub fn cells(self) -> Cells {
        self.shape().cells.map(|(x, y)| (x + self.x as i8, y + self.y as i8))
    }

    /// The same move a column to each side, where that is between the walls.
    pub(super) fn beside(self) -> impl Iterator<Item = Self> {
        let columns = [self.x.wrapping_sub(1), self.x + 1].into_iter();
        columns
            .filter(move |&x| usize::from(x) + self.shape().width <= WIDTH)
            .map(move |x| Self { x, ..self })
    }

    /// A board with this piece alone on it.
    #[inline(always)]
    pub(crate) fn columns(self) -> [u32; WIDTH] {
        let window = &self.shape().columns[WIDTH - usize::from(self.x)..][..WIDTH];
        std::array::from_fn(|x| window[x] << self.y)
    }

    pub(crate) fn target(self) -> Target {
        Target { footprint: Footprint::of(self.cells()), spin: self.spin }
    }
}

fn pivoted(piece: Piece, turns: usize) -> Cells {
    (0..turns).fold(MODERN_SHAPES.of(piece, Facing::North), |cells, _| cells.map(|(x, y)| (y, -x)))
}

/// The anchor of a piece that the engine has placed.
pub(super) fn anchor(at: Pose) -> Point {
    let (dx, dy) = SHAPES[at.piece as usize][at.facing as usize].anchor;
    (at.x + dx, at.y + dy)
}
