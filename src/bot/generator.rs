//! The moves that a piece has on a board. Nothing here allocates.

use super::board::Board;
use super::flood::{Planes, TSpins, flood};
use super::plane::Plane;
use super::shape::{Move, distinct_facings};
use crate::engine::kicks::Rotation;
use crate::engine::piece::{Facing, Piece, Pose, Turn};
use crate::engine::rules::{Rules, Spins};
use crate::engine::scoring::Spin;

/// A turn that reaches into the stack can start this many rows above it.
const HEADROOM: u32 = 2;
/// On a stack no higher than this, a new piece can get to every place above it.
const OPEN_SKY: u32 = 16;

/// The turns that a piece may make, and which of them count as spins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turning {
    pub rotation: Rotation,
    pub half_turns: bool,
    pub spins: Spins,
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
    if board.fits(at) && board.fits(at.moved(0, -1)) { at.moved(0, -1) } else { at }
}

impl Turning {
    #[inline(always)]
    fn flood<const N: usize>(
        self,
        board: &Board,
        piece: Piece,
        start: Option<Pose>,
        spins: Option<&mut TSpins<N>>,
    ) -> Planes<N> {
        // Packed here, where the board is still in registers.
        let (stack, half) = (Plane::of(board), self.half_turns);
        match (piece, self.rotation) {
            (Piece::I, Rotation::Srs) => flood::<{ Piece::I as usize }, false, N>(stack, start, half, spins),
            (Piece::I, Rotation::SrsPlus) => {
                flood::<{ Piece::I as usize }, true, N>(stack, start, half, spins)
            }
            (Piece::L, _) => flood::<{ Piece::L as usize }, false, N>(stack, start, half, spins),
            (Piece::O, _) => flood::<{ Piece::O as usize }, false, N>(stack, start, half, spins),
            (Piece::Z, _) => flood::<{ Piece::Z as usize }, false, N>(stack, start, half, spins),
            (Piece::T, _) => flood::<{ Piece::T as usize }, false, N>(stack, start, half, spins),
            (Piece::J, _) => flood::<{ Piece::J as usize }, false, N>(stack, start, half, spins),
            (Piece::S, _) => flood::<{ Piece::S as usize }, false, N>(stack, start, half, spins),
        }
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

    /// Visits each move of a piece that is new, or is at `from`. A place comes once for each spin that
    /// it can lock as.
    #[inline(always)]
    pub(crate) fn moves(self, board: &Board, piece: Piece, from: Option<Pose>, mut visit: impl FnMut(Move)) {
        sized!(board, piece, from, |N, start| {
            let mut spins = TSpins { mini: [Plane::EMPTY; 4], full: [Plane::EMPTY; 4] };
            let has_corners = piece == Piece::T && self.spins != Spins::None;
            let plain = self.flood::<N>(board, piece, start, has_corners.then_some(&mut spins));
            if has_corners {
                each(&spins.full, piece, Spin::Full, &mut visit);
                each(&spins.mini, piece, Spin::Mini, &mut visit);
            }
            if self.spins == Spins::All && piece != Piece::T {
                each(&plain, piece, Spin::None, &mut |place| {
                    self.spins_at(board, place, start).iter().for_each(|&spin| visit(Move { spin, ..place }));
                });
            } else {
                each(&plain, piece, Spin::None, &mut visit);
            }
        });
    }

    /// What a piece other than the T can lock as, where all pieces spin. No step leads into a place that no step
    /// leads out of, so the piece was turned into it, unless it was there at the `start`.
    #[inline(never)]
    fn spins_at(self, board: &Board, place: Move, start: Option<Pose>) -> &'static [Spin] {
        if !board.grips(place) {
            return &[Spin::None];
        }
        match start.filter(|&at| Move::at(at) == Some(place)) {
            None => &[Spin::Mini],
            Some(at) if self.turns_back(board, at, place) => &[Spin::Mini, Spin::None],
            Some(_) => &[Spin::None],
        }
    }

    /// Whether a piece can make a turn from `at`, and still end in `place`.
    fn turns_back(self, board: &Board, at: Pose, place: Move) -> bool {
        let turned = |turn| {
            let to = Pose { facing: at.facing.turned(turn), ..at };
            let kicks = self.rotation.kicks(at.piece, at.facing, turn);
            kicks.iter().map(|&(dx, dy)| to.moved(dx, dy)).find(|&to| board.fits(to))
        };
        let turns = [Turn::Clockwise, Turn::Counter].into_iter().chain(self.half_turns.then_some(Turn::Half));
        let mut is_back = false;
        for from in turns.filter_map(turned) {
            let places = self.flood::<5>(board, at.piece, Some(from), None);
            each(&places, at.piece, Spin::None, &mut |found| is_back |= found == place);
        }
        is_back
    }
}

#[inline(always)]
fn each<const N: usize>(planes: &Planes<N>, piece: Piece, spin: Spin, visit: &mut impl FnMut(Move)) {
    for (plane, &facing) in planes.iter().zip(&Facing::ALL[..distinct_facings(piece)]) {
        plane.each(|x, y| visit(Move { piece, spin, facing, x, y }));
    }
}
