//! The moves that a piece has on a board. Nothing here allocates.

use super::board::Board;
use super::flood::{Planes, Spins, flood};
use super::plane::Plane;
use super::shape::{Move, distinct_facings};
use crate::engine::kicks::Rotation;
use crate::engine::piece::{Facing, Piece, Pose};
use crate::engine::rules::Rules;
use crate::engine::scoring::Spin;

/// A turn that reaches into the stack can start this many rows above it.
const HEADROOM: u32 = 2;
/// On a stack no higher than this, a new piece can get to every place above it.
const OPEN_SKY: u32 = 16;

/// The turns that a piece may make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turning {
    pub rotation: Rotation,
    pub half_turns: bool,
}

/// Evaluates `$body` with `$words` set to the fewest words that hold the board, and `$start` to where the
/// flood has to start, if that matters.
macro_rules! sized {
    ($board:expr, $piece:expr, $from:expr, |$words:ident, $start:ident| $body:expr) => {{
        let (height, from): (u32, Option<Pose>) = ($board.height(), $from);
        if from.is_none() && height + HEADROOM <= Plane::<2>::ROWS {
            const $words: usize = 2;
            let $start = None;
            $body
        } else if from.is_none() && height + HEADROOM <= Plane::<3>::ROWS {
            const $words: usize = 3;
            let $start = None;
            $body
        } else {
            const $words: usize = 5;
            let $start = from.or_else(|| (height > OPEN_SKY).then(|| spawn($board, $piece)));
            $body
        }
    }};
}

/// Where a new piece is: a row below where it appears, if it fits in both places.
fn spawn(board: &Board, piece: Piece) -> Pose {
    let at = Pose { piece, facing: Facing::North, x: Rules::MODERN.spawn.0, y: Rules::MODERN.spawn.1 };
    let fits = |at| Rules::MODERN.shapes.cells(at).iter().all(|&(x, y)| board.0[x as usize] >> y & 1 == 0);
    if fits(at) && fits(at.moved(0, -1)) { at.moved(0, -1) } else { at }
}

impl Turning {
    #[inline(always)]
    fn flood<const N: usize>(
        self,
        board: &Board,
        piece: Piece,
        start: Option<Pose>,
        spins: Option<&mut Spins<N>>,
    ) -> Planes<N> {
        let run = match (piece, self.rotation) {
            (Piece::I, Rotation::Srs) => flood::<{ Piece::I as usize }, false, N>,
            (Piece::I, Rotation::SrsPlus) => flood::<{ Piece::I as usize }, true, N>,
            (Piece::L, _) => flood::<{ Piece::L as usize }, false, N>,
            (Piece::O, _) => flood::<{ Piece::O as usize }, false, N>,
            (Piece::Z, _) => flood::<{ Piece::Z as usize }, false, N>,
            (Piece::T, _) => flood::<{ Piece::T as usize }, false, N>,
            (Piece::J, _) => flood::<{ Piece::J as usize }, false, N>,
            (Piece::S, _) => flood::<{ Piece::S as usize }, false, N>,
        };
        // Packed here, where the board is still in registers.
        run(Plane::of(board), start, self.half_turns, spins)
    }

    /// How many distinct resting places a new piece has.
    #[inline(always)]
    pub(super) fn count(self, board: &Board, piece: Piece) -> u32 {
        sized!(board, piece, None, |N, start| {
            self.flood::<N>(board, piece, start, None).iter().map(|plane| plane.count()).sum()
        })
    }

    /// Visits each distinct resting place of a new piece once, as no spin.
    #[inline(always)]
    pub(crate) fn places(self, board: &Board, piece: Piece, mut visit: impl FnMut(Move)) {
        sized!(board, piece, None, |N, start| {
            each(&self.flood::<N>(board, piece, start, None), piece, Spin::None, &mut visit);
        });
    }

    /// Visits each move of a piece that is new, or is at `from`. A T's place comes once for each spin that
    /// it can lock as.
    #[inline(always)]
    pub(crate) fn moves(self, board: &Board, piece: Piece, from: Option<Pose>, mut visit: impl FnMut(Move)) {
        sized!(board, piece, from, |N, start| {
            let mut spins = Spins { mini: [Plane::EMPTY; 4], full: [Plane::EMPTY; 4] };
            let plain = self.flood::<N>(board, piece, start, Some(&mut spins));
            if piece == Piece::T {
                each(&spins.full, piece, Spin::Full, &mut visit);
                each(&spins.mini, piece, Spin::Mini, &mut visit);
            }
            each(&plain, piece, Spin::None, &mut visit);
        });
    }
}

#[inline(always)]
fn each<const N: usize>(planes: &Planes<N>, piece: Piece, spin: Spin, visit: &mut impl FnMut(Move)) {
    for (plane, &facing) in planes.iter().zip(&Facing::ALL[..distinct_facings(piece)]) {
        plane.each(|x, y| visit(Move { piece, spin, facing, x, y }));
    }
}
