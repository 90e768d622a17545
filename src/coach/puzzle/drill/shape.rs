//! The shapes that a fumen's pages show.
//!
//! People draw an opener in many ways: as one coloured page, as a piece on each page, or as a bag on each page with the
//! earlier ones in grey. A page that doesn't go on from an earlier one is another way to build it.

use std::iter::successors;

use super::tiling::{GREY, Tile, cells_of, code_at, tilings};
use crate::bot::board::WIDTH;
use crate::bot::{Board, Move, Spin, Turning};
use crate::engine::field::{Block, Field, ROWS};
use crate::engine::piece::{Piece, Point};

pub(super) const BAG: usize = Piece::ALL.len();
/// Of the ways to cut up a grey shape, this many are found, and the simplest few of those are tried.
pub(super) const MAX_TILINGS: usize = 400;
const MAX_COLOURINGS: usize = 60;

/// Pieces on a board, in rows counted with none cleared.
#[derive(Clone)]
pub(super) struct Shape {
    /// What is there before the first piece. It has no full row.
    pub(super) start: Field,
    pub(super) tiles: Vec<Tile>,
    /// The start with every tile in it.
    pub(super) whole: Field,
}

/// Those of a field's cells that are `wanted`, with full rows cleared.
pub(super) fn settled(field: &Field, wanted: impl Fn(u8) -> bool) -> Field {
    let mut kept = Field::new(field.width());
    for (x, y) in cells_of(field).filter(|&cell| wanted(code_at(field, cell))) {
        let piece = Piece::ALL.get(usize::from(code_at(field, (x, y))) - 1);
        kept.set(x as usize, y as usize, piece.map_or(Block::Garbage, |&piece| Block::Of(piece)));
    }
    kept.clear_full_rows();
    kept
}

/// The shapes that begin on the same board as the first piece does.
#[derive(Clone, Default)]
pub(super) struct Shapes {
    pub(super) complete: Vec<Shape>,
    /// Those that a later page goes on from, in the order of their pages.
    pub(super) partial: Vec<Shape>,
}

/// Some pages show several bags one above another, with an empty row between them. Any other page is one panel.
pub(super) fn panels(page: &str) -> Vec<&str> {
    let panels: Vec<_> = page.split("/........../").collect();
    let is_bag = |panel: &&str| panel.matches(char::is_alphabetic).count() >= 4 * (BAG - 2);
    if panels.iter().all(is_bag) { panels } else { vec![page] }
}

pub(super) fn drawn_in(pages: &[Field]) -> Shapes {
    // Each shape so far, with whether a later page has gone on from it.
    let mut shapes = Vec::<(Shape, bool)>::new();
    for page in pages {
        let open = shapes.iter_mut().rev().filter(|(shape, _)| !shape.ends_empty());
        let continued = open.into_iter().find_map(|(shape, is_continued)| {
            // The T-spin between two pages is often left out.
            let longer = successors(Some(shape.clone()), |shape| shape.with_spin(1))
                .find_map(|it| it.with_page(page))?;
            let has_grown = longer.tiles.len() > shape.tiles.len();
            *is_continued |= has_grown;
            Some(has_grown.then_some(longer))
        });
        shapes.extend(continued.unwrap_or_else(|| Some(Shape::first(page))).map(|shape| (shape, false)));
    }
    shapes.retain(|(shape, _)| !shape.tiles.is_empty());
    let start = shapes.first().map(|(shape, _)| Board::of(&shape.start));
    let mut found = Shapes::default();
    for (shape, is_continued) in
        shapes.into_iter().filter(|(shape, _)| Some(Board::of(&shape.start)) == start)
    {
        if is_continued { &mut found.partial } else { &mut found.complete }.push(shape.finished());
    }
    found
}

/// The ways for one bag to build a page that is all grey.
pub(super) fn colourings(page: &Field) -> Shapes {
    let cells: Vec<_> = cells_of(page).collect();
    let is_one_bag = (1..=4 * BAG).contains(&cells.len());
    let mut ways = if is_one_bag { tilings(page, &cells, MAX_TILINGS) } else { Vec::new() };
    ways.sort_by_key(|tiles| tiles.iter().filter(|tile| tile.is_split()).count());
    let shape = |tiles| Shape::on(Field::new(page.width())).with(tiles).finished();
    Shapes { complete: ways.into_iter().take(MAX_COLOURINGS).map(shape).collect(), partial: Vec::new() }
}

impl Shape {
    fn on(start: Field) -> Self {
        Self { start, tiles: Vec::new(), whole: start }
    }

    /// A page's pieces on its grey cells. If its colours make no pieces, they are only part of the board.
    fn first(page: &Field) -> Self {
        let on_grey = Self::on(settled(page, |code| code == GREY)).with_page(page);
        on_grey.unwrap_or_else(|| Self::on(settled(page, |_| true)))
    }

    fn with(mut self, tiles: impl IntoIterator<Item = Tile>) -> Self {
        for tile in tiles {
            self.whole.place(tile.cells, tile.piece);
            self.tiles.push(tile);
        }
        self
    }

    pub(super) fn ends_empty(&self) -> bool {
        !self.tiles.is_empty() && (0..self.whole.height()).all(|y| self.whole.is_full(y))
    }

    /// `None` unless the page shows this shape, in its colours or in grey, and otherwise only pieces.
    fn with_page(&self, page: &Field) -> Option<Self> {
        let agrees =
            |ours: u8, theirs: u8| if ours == 0 { theirs != GREY } else { theirs == ours || theirs == GREY };
        // This has our row for each of the page's. Either may have a full row that the other has cleared.
        let (mut rows, mut y) = (Vec::new(), 0);
        while y < ROWS && rows.len() < ROWS {
            if (0..WIDTH).all(|x| page.code(x, rows.len()) == GREY) {
                rows.push(None);
                continue;
            } else if (0..WIDTH).all(|x| agrees(self.whole.code(x, y), page.code(x, rows.len()))) {
                rows.push(Some(y as i8));
            } else if !self.whole.is_full(y) {
                return None;
            }
            y += 1;
        }
        (rows.len() >= page.height()).then_some(())?;
        let ours = |(x, y): Point| Some((x, rows[y as usize]?));
        let is_new = |&cell: &Point| ours(cell).is_some_and(|(x, y)| !self.whole.filled(x, y));
        let tiles = tilings(page, &cells_of(page).filter(is_new).collect::<Vec<_>>(), 1).pop()?;
        let moved = |tile: Tile| Tile { cells: tile.cells.map(|cell| ours(cell).unwrap_or(cell)), ..tile };
        Some(self.clone().with(tiles.into_iter().map(moved)))
    }

    /// The shape with the best T-spin that it leaves open, if that clears at least so many rows.
    fn with_spin(&self, least_rows: u8) -> Option<Self> {
        let board = Board::of(&settled(&self.whole, |_| true));
        let rows_cleared = |&played: &Move| { board }.lock(played);
        let mut spins = Vec::new();
        Turning::default().moves(&board, Piece::T, None, |found| spins.push(found));
        spins.retain(|found| found.spin == Spin::Full && rows_cleared(found) >= least_rows);
        let cells = spins.into_iter().max_by_key(rows_cleared)?.cells();
        let open: Vec<_> = (0..ROWS as i8).filter(|&y| !self.whole.is_full(y as usize)).collect();
        let is_inside = cells.iter().all(|&(_, y)| (y as usize) < open.len());
        is_inside.then(|| {
            self.clone().with([Tile { piece: Piece::T, cells: cells.map(|(x, y)| (x, open[y as usize])) }])
        })
    }

    /// A drawing often leaves its slots empty. A single is taken to be meant only if the bag has a T to spare.
    fn finished(self) -> Self {
        let spare_t =
            self.tiles.iter().filter(|tile| tile.piece == Piece::T).count() * BAG < self.tiles.len();
        self.with_spin(if spare_t { 1 } else { 2 }).map_or(self, Self::finished)
    }

    /// The board that it starts on must be empty.
    pub(super) fn mirrored(&self) -> Self {
        let twin = |piece| match piece {
            Piece::L => Piece::J,
            Piece::J => Piece::L,
            Piece::S => Piece::Z,
            Piece::Z => Piece::S,
            other => other,
        };
        let flip = |tile: &Tile| Tile {
            piece: twin(tile.piece),
            cells: tile.cells.map(|(x, y)| (WIDTH as i8 - 1 - x, y)),
        };
        Self::on(self.start).with(self.tiles.iter().map(flip))
    }
}
