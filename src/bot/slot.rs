//! Places that are built for a T-spin.

use super::board::{Board, WIDTH};
use super::shape::Move;
use super::surface::{Cells, Surface};
use crate::engine::piece::{Facing, Piece};
use crate::engine::scoring::Spin;

/// The T-spin that a board is built for.
pub(crate) fn on(board: Board) -> Option<Move> {
    find(&Surface::of(board))
}

/// The T-spin that a board offers, by the two shapes that nearly all of them have. `#` is filled, `.` is
/// empty, `t` is the T, `n` is its cell in the nook, and either shape can be mirrored:
///
/// ```text
///              #..
///              ...
///   ..#       #t#
///   ttn        tn
///   #t#       #t
/// ```
#[inline(always)]
pub(super) fn find(surface: &Surface) -> Option<Move> {
    let nooks = surface.covered & surface.stack.moved(0, -1);
    // Both shapes have three empty cells, one above another, beside the nook. Most boards have no such thing.
    let shafts = !(surface.stack | surface.stack.moved(0, 1) | surface.stack.moved(0, -1));
    let (left, right) = (nooks & shafts.moved(1, 0), nooks & shafts.moved(-1, 0));
    let toward = |nooks: Cells, find: fn(&Surface, Cells) -> Option<Move>| {
        if nooks.any() { find(surface, nooks) } else { None }
    };
    toward(left, beside::<-1>).or_else(|| toward(right, beside::<1>))
}

/// A slot with the T's centre one step `WAY` from one of `nooks`.
fn beside<const WAY: i8>(&Surface { stack, sky, .. }: &Surface, nooks: Cells) -> Option<Move> {
    // The nooks that have such a cell `out` columns towards the centre and `up` rows higher.
    let at = |cells: Cells, out: i8, up: i8| cells.moved(-out * WAY, -up);
    let spin =
        |facing, x: i8, y: u8| Move { piece: Piece::T, spin: Spin::Full, facing, x: x as u8, y: y - 1 };

    let flat = nooks & at(stack, 0, -1) & at(sky, 1, -1) & at(sky, 2, 0) & at(stack, 2, -1);
    if let Some((x, y)) = flat.first() {
        return Some(spin(Facing::South, x as i8 + WAY - 1, y));
    }
    let wall = !at(const { Cells::columns(WIDTH) }, 2, 0);
    let ledge = at(stack, 1, 3) & at(!stack, 1, 2) & at(sky, 0, 2) & at(sky, -1, 2);
    let upright = nooks & ledge & at(!stack, 1, -1) & (wall | at(stack, 2, 1) & at(stack, 2, -1));
    let (x, y) = upright.first()?;
    Some(spin(if WAY == 1 { Facing::West } else { Facing::East }, x as i8 + WAY.min(0), y))
}
