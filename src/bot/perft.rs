//! Counting placements, to test and time the generator.

use super::board::Board;
use super::generator::Turning;
use super::wide::wide;
use crate::engine::error::Error;
use crate::engine::notation::read_queue;
use crate::engine::piece::Piece;

/// A count for a longer queue could pass 2^64, and would take years.
const MAX_DEPTH: usize = 12;

/// The sequences of distinct resting places for `queue` from an empty field, under `srs` with no hold and
/// no half turns.
///
/// # Errors
/// The queue has something other than pieces in it, or is too long to count.
pub fn perft(queue: &str) -> Result<u64, Error> {
    let queue: Vec<_> = read_queue(queue)?.iter().map(|dealt| dealt.piece).collect();
    if queue.len() > MAX_DEPTH {
        return Err(Error::invalid(format!("queue must be at most {MAX_DEPTH} pieces, not {}", queue.len())));
    }
    Ok(count(&Board::default(), &queue))
}

wide!(
    fn count(board: &Board, queue: &[Piece]) -> u64 {
        let Some((&piece, rest)) = queue.split_first() else { return 1 };
        let (turning, mut total) = (Turning::default(), 0);
        turning.places(board, piece, |placed| {
            let mut board = *board;
            board.lock(placed);
            total += match *rest {
                [last] => turning.count(&board, last).into(),
                _ => count(&board, rest),
            };
        });
        total
    }
);
