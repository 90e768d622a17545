//! Deals a queue that clears a board.

use std::ops::RangeInclusive;

use oorandom::Rand32;
use serde::Serialize;

use super::Obstacle;
use super::shape::{BAG, MAX_TILINGS};
use super::tiling::{cells_of, tilings};
use crate::bot::board::WIDTH;
use crate::bot::solver::Solver;
use crate::bot::{Board, Turning};
use crate::coach::Query;
use crate::coach::report::moves::Chance;
use crate::engine::dealer::Dealer;
use crate::engine::field::Field;
use crate::engine::notation::write_board;
use crate::engine::piece::Piece;
use crate::engine::rules::Rules;

pub(super) const USUAL_ROWS: u32 = 4;
/// The solver takes no more.
pub(super) const MOST_ROWS: u32 = 6;
const PIECES: RangeInclusive<u32> = 1..=10;
/// The queues to try for each count of rows, and the solver's steps for them all: about a second's worth.
const DEALS: usize = 5000;
const STEPS: u64 = 3_000_000;
/// The chance is worked out only for this few pieces from the bag, which have 840 orders.
const MOST_COUNTED: usize = 4;

/// One try at an all clear.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct DealtAllClear {
    pub(super) board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hold: Option<Piece>,
    pub(super) queue: String,
    /// The share of the bag's orders that can be solved, if they are few enough to count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) chance: Option<Chance>,
}

/// The board has no full row. Four rows are tried first, and then the others up to `most_rows`.
pub(super) fn deal(
    field: &Field,
    hold: Option<Piece>,
    most_rows: u32,
    random: &mut Rand32,
) -> Result<DealtAllClear, Obstacle> {
    let board = Board::of(field);
    let gaps = |rows: u32| rows * WIDTH as u32 - board.count();
    let mut heights: Vec<_> = (board.height().max(1)..=most_rows).collect();
    if heights.is_empty() {
        return Err(Obstacle::TooHigh);
    }
    heights.retain(|&rows| gaps(rows).is_multiple_of(4) && PIECES.contains(&(gaps(rows) / 4)));
    heights.sort_by_key(|&rows| rows != USUAL_ROWS);
    if heights.is_empty() {
        return Err(Obstacle::Uneven);
    }
    let hold = hold.or_else(|| left_over(field));
    let solvable = |rows: u32| {
        let count = gaps(rows) as usize / 4 + usize::from(hold.is_none());
        let mut solver = Solver::new(Turning { half_turns: false, ..Turning::default() }, true, STEPS);
        for _ in 0..DEALS {
            let mut dealer = Dealer::new(random.rand_u32(), &Rules::MODERN, &[]);
            let queue: Vec<_> = (0..count).map(|_| dealer.deal().piece).collect();
            if solver.clears(board, rows, hold.iter().chain(&queue).copied())?.ok()? {
                return Some((rows, queue));
            }
        }
        None
    };
    let (rows, queue) = heights.into_iter().find_map(solvable).ok_or(Obstacle::NoAllClear)?;
    let board = write_board(field);
    let queues = format!("{},*p{}", hold.map_or("", Piece::name), queue.len());
    let query = Query { board: &board, queues: &queues, lines: Some(rows), hold: true, half_turns: false };
    let chance = (queue.len() <= MOST_COUNTED).then(|| query.solve().ok()).flatten().map(Chance::from);
    Ok(DealtAllClear { board, hold, queue: queue.iter().map(|piece| piece.name()).collect(), chance })
}

/// The seventh piece, if the board can only be the other six of a bag.
fn left_over(field: &Field) -> Option<Piece> {
    let cells: Vec<_> = cells_of(field).collect();
    (cells.len() == 4 * (BAG - 1)).then_some(())?;
    let ways = tilings(field, &cells, MAX_TILINGS);
    let is_unused = |piece: &&Piece| ways.iter().flatten().all(|tile| tile.piece != **piece);
    match Piece::ALL.iter().filter(is_unused).collect::<Vec<_>>()[..] {
        [&piece] => Some(piece),
        _ => None,
    }
}
