//! Places that are built for a T-spin.

use super::board::{Board, WIDTH};
use super::shape::Move;
use crate::engine::piece::{Facing, Piece};
use crate::engine::scoring::Spin;

/// The T-spin that a board offers, by the two shapes that nearly all of them have. `#` is filled, `t` is
/// the T, and either can be mirrored:
///
/// ```text
///              #..
///   ..#       ....
///   ttt       #t#
///   #t#        tt
///             #t
/// ```
///
/// `tops` has the bit of the first free row of each column, and `covered` the empty cells below that.
#[inline(always)]
pub(super) fn find(board: &Board, tops: &[u32; WIDTH], covered: &[u32; WIDTH]) -> Option<Move> {
    let columns = &board.0;
    let spin = |facing, x: usize, centre: u32| {
        let y = centre.trailing_zeros() as u8 - 1;
        Some(Move { piece: Piece::T, spin: Spin::Full, facing, x: x as u8, y })
    };
    // Both shapes have one empty cell between two filled ones, or under a column's top cell.
    let mut roofed = (0..WIDTH).fold(0u32, |roofed, x| roofed | u32::from(covered[x] != 0) << x);
    while roofed != 0 {
        let x = roofed.trailing_zeros() as usize;
        roofed &= roofed - 1;
        let nook = covered[x] & columns[x] >> 1;
        for way in [1, -1] {
            let beside = |steps: isize| x.checked_add_signed(way * steps).filter(|&x| x < WIDTH);
            let Some(stem) = beside(1) else { continue };
            if let Some(open) = beside(2) {
                let centre = nook & columns[x] << 1 & tops[open];
                if centre > tops[stem] {
                    return spin(Facing::South, x.min(open), centre);
                }
            }
            let centre = nook & tops[x] >> 2 & columns[stem] >> 3 & !1;
            let shaft = (centre >> 1).wrapping_mul(0b1111);
            let back = beside(2).map_or(!0, |back| columns[back]);
            if centre & back >> 1 & back << 1 != 0
                && columns[stem] & shaft == 0
                && beside(-1).is_some_and(|porch| tops[porch] <= tops[x])
            {
                return spin(if way == 1 { Facing::West } else { Facing::East }, x.min(stem), centre);
            }
        }
    }
    None
}
