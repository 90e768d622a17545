//! Cuts drawn cells into pieces.

use crate::engine::field::{Block, Field, ROWS};
use crate::engine::piece::{Cells, Facing, Footprint, Piece, Point};
use crate::engine::rules::MODERN_SHAPES;

pub(super) const GREY: u8 = Block::Garbage.code();
/// The pieces to try for each way that is wanted, before giving up.
const PATIENCE: usize = 400;

/// One piece of a drawing, in rows counted with none cleared.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    pub(super) piece: Piece,
    pub(super) cells: Cells,
}

impl Tile {
    /// Whether a row that is cleared before it comes runs through it.
    pub(super) fn is_split(&self) -> bool {
        let rows = self.cells.map(|(_, y)| y);
        let top = rows.into_iter().max();
        rows.iter().any(|&y| Some(y) != top && !rows.contains(&(y + 1)))
    }
}

/// The filled cells, from the floor up and then from the left.
pub(super) fn cells_of(field: &Field) -> impl Iterator<Item = Point> {
    let all = (0..field.height() as i8).flat_map(|y| (0..field.width() as i8).map(move |x| (x, y)));
    all.filter(|&(x, y)| field.filled(x, y))
}

pub(super) fn code_at(field: &Field, (x, y): Point) -> u8 {
    field.code(x as usize, y as usize)
}

/// Up to `most` ways to cut some of a drawing's cells, which are in the order of [`cells_of`]. A coloured cell is part
/// of its own piece, and grey ones are cut into pieces that all differ.
pub(super) fn tilings(drawing: &Field, cells: &[Point], most: usize) -> Vec<Vec<Tile>> {
    let mut search = Search { drawing, most, tiles: Vec::new(), found: Vec::new(), tried: 0 };
    if cells.len().is_multiple_of(4) {
        search.cover(cells);
    }
    search.found
}

struct Search<'a> {
    drawing: &'a Field,
    most: usize,
    tiles: Vec<Tile>,
    found: Vec<Vec<Tile>>,
    tried: usize,
}

impl Search<'_> {
    fn cover(&mut self, left: &[Point]) {
        let Some(&first) = left.first() else { return self.found.push(self.tiles.clone()) };
        let code = code_at(self.drawing, first);
        for &piece in Piece::ALL {
            let is_spare = code == GREY && self.tiles.iter().all(|tile| tile.piece != piece);
            if !is_spare && code != Block::Of(piece).code() {
                continue;
            }
            for cells in self.places(piece, first) {
                let is_drawn =
                    cells.iter().all(|&cell| left.contains(&cell) && code_at(self.drawing, cell) == code);
                if is_drawn && self.found.len() < self.most && self.tried < PATIENCE * self.most {
                    self.tried += 1;
                    self.tiles.push(Tile { piece, cells });
                    self.cover(
                        &left.iter().copied().filter(|cell| !cells.contains(cell)).collect::<Vec<_>>(),
                    );
                    self.tiles.pop();
                }
            }
        }
    }

    /// Each way for the piece to have its first cell there, those that are in one part first.
    fn places(&self, piece: Piece, (x, y): Point) -> Vec<Cells> {
        let mut masks =
            Facing::ALL.map(|facing| Footprint::of(MODERN_SHAPES.of(piece, facing)).mask).to_vec();
        masks.sort_unstable();
        masks.dedup();
        let mut places = Vec::new();
        for shape in masks.into_iter().filter_map(|mask| Footprint { corner: (0, 0), mask }.cells()) {
            for rows in self.rows_from(y, shape[3].1) {
                let gaps = rows[rows.len() - 1] - y - shape[3].1;
                places.push((gaps, shape.map(|(dx, dy)| (x + dx - shape[0].0, rows[dy as usize]))));
            }
        }
        places.sort_by_key(|&(gaps, _)| gaps);
        places.into_iter().map(|(_, cells)| cells).collect()
    }

    /// Each choice of `more` rows after `first`. A full row may have been cleared before the piece came, and so may
    /// run through it.
    fn rows_from(&self, first: i8, more: i8) -> Vec<Vec<i8>> {
        (0..more).fold(vec![vec![first]], |choices, _| {
            let longer = |rows: Vec<i8>| {
                let next = rows[rows.len() - 1] + 1;
                let above = (next..ROWS as i8)
                    .take_while(move |&y| y == next || self.drawing.is_full(y as usize - 1));
                above.take(4).map(move |y| [&rows[..], &[y]].concat())
            };
            choices.into_iter().flat_map(longer).collect()
        })
    }
}
