//! Finds an order in which a shape's pieces can be placed, and a queue that gives it.
//!
//! Few queues can build several bags, so dealing until one does could take for ever. The search deals each piece as it
//! comes to it instead, at random among those that the bag has left.

use oorandom::Rand32;
use rustc_hash::FxHashSet;

use super::shape::{BAG, Shape};
use crate::bot::{Board, Move, Spin, Turning};
use crate::engine::field::Field;
use crate::engine::piece::Piece;
use crate::engine::rules::Rules;

/// The positions that one search looks at. One bag has fewer than this.
const PATIENCE: usize = 1500;
/// A stack that is any higher could be in the way of a new piece.
const HIGHEST_ROW: i8 = Rules::MODERN.rows as i8 - 2;

/// Where the pieces come from.
#[derive(Clone, Copy)]
pub(super) enum Supply<'a> {
    /// Each comes when it is wanted, as nearly as can be in the order of the drawing.
    AsDrawn,
    /// Each comes when it is wanted, in any order.
    Shuffled,
    /// Bags of seven, with a hold.
    Bags,
    /// These, with a hold.
    Queue(&'a [Piece]),
}

/// One piece placed.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// Its index among the shape's tiles.
    pub(super) tile: usize,
    pub(super) spin: Spin,
    pub(super) rows: u8,
    pub(super) empties: bool,
}

impl Step {
    /// The rows that it clears as a full T-spin.
    pub(super) fn spun_rows(self) -> u8 {
        if self.spin == Spin::Full { self.rows } else { 0 }
    }
}

#[derive(Clone, Default)]
pub(super) struct Order {
    pub(super) queue: Vec<Piece>,
    pub(super) steps: Vec<Step>,
}

/// A shape, and how it is to be built.
#[derive(Clone)]
pub(super) struct Task {
    pub(super) shape: Shape,
    pub(super) turning: Turning,
    /// For each tile, the rows that it has to clear as a T-spin.
    pub(super) spins: Vec<u8>,
}

impl Task {
    pub(super) fn order(&self, supply: Supply, random: &mut Rand32) -> Option<Order> {
        let mut search =
            Search { task: self, supply, random, seen: FxHashSet::default(), order: Order::default() };
        let is_found = match supply {
            Supply::AsDrawn | Supply::Shuffled => search.go_on(self.shape.start, 0, None),
            Supply::Bags | Supply::Queue(_) => search.coming(&[]).into_iter().any(|first| {
                search.order.queue = vec![first];
                search.go_on(self.shape.start, 0, Some(first))
            }),
        };
        is_found.then_some(search.order)
    }

    /// The tiles that keys can place now. `field` still has its full rows, and `placed` has a bit for each tile.
    fn steps(&self, field: &Field, placed: u64) -> Vec<Step> {
        let mut cleared = *field;
        let full = cleared.clear_full_rows();
        let board = Board::of(&cleared);
        let step = |index: usize| {
            let tile = self.shape.tiles[index];
            let cells = tile.cells.map(|(x, y)| (x, y - (full & ((1 << y) - 1)).count_ones() as i8));
            cells.iter().all(|&(_, y)| y < HIGHEST_ROW).then_some(())?;
            let wanted =
                Move::covering(tile.piece, cells, Spin::None).filter(|&wanted| board.supports(wanted))?;
            let mut spin = None;
            self.turning.moves(&board, tile.piece, None, |found| {
                if found.cells().iter().all(|cell| cells.contains(cell)) {
                    spin = spin.max(Some(found.spin));
                }
            });
            let mut after = board;
            let step = Step { tile: index, spin: spin?, rows: after.lock(wanted), empties: after.is_empty() };
            (step.spun_rows() >= self.spins[index]).then_some(step)
        };
        (0..self.shape.tiles.len()).filter(|index| placed >> index & 1 == 0).filter_map(step).collect()
    }
}

struct Search<'a> {
    task: &'a Task,
    supply: Supply<'a>,
    random: &'a mut Rand32,
    /// The placed tiles and the piece in reserve also say what the bag has left.
    seen: FxHashSet<(u64, Option<Piece>)>,
    order: Order,
}

impl Search<'_> {
    /// With a hold, each move is of the piece in `reserve` or of the next, whichever of the two is the held one.
    fn go_on(&mut self, field: Field, placed: u64, reserve: Option<Piece>) -> bool {
        let tiles = &self.task.shape.tiles;
        if self.order.steps.len() == tiles.len() {
            return true;
        } else if self.seen.len() >= PATIENCE || !self.seen.insert((placed, reserve)) {
            return false;
        }
        let steps = self.task.steps(&field, placed);
        for next in self.coming(&steps) {
            self.order.queue.push(next);
            for &step in &steps {
                let tile = tiles[step.tile];
                let kept = match tile.piece {
                    piece if piece == next => reserve,
                    piece if Some(piece) == reserve => Some(next),
                    _ => continue,
                };
                let mut field = field;
                field.place(tile.cells, tile.piece);
                self.order.steps.push(step);
                if self.go_on(field, placed | 1 << step.tile, kept) {
                    return true;
                }
                self.order.steps.pop();
            }
            self.order.queue.pop();
        }
        false
    }

    /// The pieces that could come next, in the order to try them.
    fn coming(&mut self, steps: &[Step]) -> Vec<Piece> {
        let dealt = &self.order.queue;
        let wanted = steps.iter().map(|step| self.task.shape.tiles[step.tile].piece);
        let this_bag = &dealt[dealt.len() / BAG * BAG..];
        let mut pieces: Vec<_> = match self.supply {
            Supply::AsDrawn => return wanted.collect(),
            Supply::Queue(queue) => return queue.get(dealt.len()).copied().into_iter().collect(),
            Supply::Shuffled => wanted.collect(),
            Supply::Bags => Piece::ALL.iter().copied().filter(|piece| !this_bag.contains(piece)).collect(),
        };
        shuffle(&mut pieces, self.random);
        pieces
    }
}

pub(super) fn shuffle<T>(items: &mut [T], random: &mut Rand32) {
    for last in 1..items.len() {
        items.swap(last, random.rand_range(0..last as u32 + 1) as usize);
    }
}
