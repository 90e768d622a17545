//! Tetrominoes, their shapes, and where one lies.

use super::named;

named! {
    /// A tetromino. In the cell buffer they count from 1, in this order.
    #[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
    pub enum Piece {
        /// Four in a line.
        I = "I",
        /// Three in a line and one above the right end.
        L = "L",
        /// The square.
        O = "O",
        /// Two above and to the left of two.
        Z = "Z",
        /// Three in a line and one above the middle.
        T = "T",
        /// Three in a line and one above the left end.
        J = "J",
        /// Two above and to the right of two.
        S = "S",
    }
}

impl Piece {
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|piece| char::from(piece.name().as_bytes()[0]) == letter.to_ascii_uppercase())
    }
}

/// A piece's rotation state: spawn, clockwise, half turn, counter-clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }
}

/// A rotation, counted in clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise = 1,
    Half = 2,
    Counter = 3,
}

/// A column and a row; rows count up from the floor.
pub(crate) type Point = (i8, i8);
pub(crate) type Cells = [Point; 4];

/// The cells of every piece in every facing, as offsets from its origin.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Shapes([[Cells; 4]; 7]);

impl Shapes {
    /// Derives all facings from each piece's spawn cells and twice the point that it turns about.
    pub(crate) const fn turning(spawn: [(Cells, Point); 7]) -> Self {
        let mut table = [[[(0, 0); 4]; 4]; 7];
        let mut i = 0;
        while i < 7 * 4 {
            let (piece, cell) = (i / 4, i % 4);
            let (cells, (cx, cy)) = spawn[piece];
            let (mut x, mut y) = cells[cell];
            let mut facing = 0;
            while facing < 4 {
                table[piece][facing][cell] = (x, y);
                (x, y) = (y + (cx - cy) / 2, (cx + cy) / 2 - x);
                facing += 1;
            }
            i += 1;
        }
        Self(table)
    }

    pub(crate) const fn of(&self, piece: Piece, facing: Facing) -> Cells {
        self.0[piece as usize][facing as usize]
    }

    pub(crate) fn cells(&self, at: Pose) -> Cells {
        let mut cells = self.of(at.piece, at.facing);
        for (x, y) in &mut cells {
            (*x, *y) = (*x + at.x, *y + at.y);
        }
        cells
    }
}

/// The bottom left corner of the box round some cells.
pub(crate) const fn corner(cells: Cells) -> Point {
    let (mut left, mut bottom) = cells[0];
    let mut i = 1;
    while i < 4 {
        let (x, y) = cells[i];
        left = if x < left { x } else { left };
        bottom = if y < bottom { y } else { bottom };
        i += 1;
    }
    (left, bottom)
}

/// The cells that a piece covers, whichever facing covers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Footprint {
    pub(crate) corner: Point,
    pub(crate) mask: u16,
}

impl Footprint {
    pub(crate) fn of(cells: Cells) -> Self {
        let corner = corner(cells);
        let mask = cells.iter().fold(0, |mask, (x, y)| mask | 1 << ((y - corner.1) * 4 + x - corner.0));
        Self { corner, mask }
    }

    /// `None` unless the mask has four cells.
    pub(crate) fn cells(self) -> Option<Cells> {
        let (left, bottom) = self.corner;
        let bits = (0..16).filter(|bit| self.mask >> bit & 1 == 1);
        bits.map(|bit| (left + bit % 4, bottom + bit / 4)).collect::<Vec<_>>().try_into().ok()
    }
}

/// Where a piece is, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pose {
    pub(crate) piece: Piece,
    pub(crate) facing: Facing,
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl Pose {
    pub(crate) fn moved(self, dx: i8, dy: i8) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}
