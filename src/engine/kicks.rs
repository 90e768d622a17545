//! Where a turn tries to put a piece when it doesn't fit in place.

use super::named;
use super::piece::{Facing, Piece, Point, Turn};

named! {
    /// A rotation system. The two differ in the I's quarter turns only.
    #[derive(Default)]
    #[non_exhaustive]
    #[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
    pub enum Rotation {
        /// The Super Rotation System.
        #[default]
        Srs = "srs",
        /// SRS with I kicks that mirror left and right.
        SrsPlus = "srs+",
    }
}

pub(crate) const IN_PLACE: &[Point] = &[(0, 0)];

/// The index of a quarter turn's last kick, which makes any T-spin a full one.
pub(crate) const LAST_KICK: usize = 4;

/// By the facing turned from: clockwise, then counter-clockwise.
type Quarters = [[[Point; 5]; 2]; 4];

const COMMON: Quarters = [
    [[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)], [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]],
    [[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)], [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]],
    [[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)], [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)], [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];

const I_SRS: Quarters = [
    [[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)], [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)], [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)], [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)], [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]],
];

const I_SRS_PLUS: Quarters = [
    [[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)], [(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)], [(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)], [(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)], [(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)]],
];

/// The I tries only the first two of these.
const HALVES: [[Point; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

impl Rotation {
    /// The offsets to try, in order.
    pub(crate) const fn kicks(self, piece: Piece, from: Facing, turn: Turn) -> &'static [Point] {
        let (from, way) = (from as usize, matches!(turn, Turn::Counter) as usize);
        match (piece, turn, self) {
            (Piece::O, ..) => IN_PLACE,
            (Piece::I, Turn::Half, _) => HALVES[from].split_at(2).0,
            (_, Turn::Half, _) => &HALVES[from],
            (Piece::I, _, Self::Srs) => &I_SRS[from][way],
            (Piece::I, _, Self::SrsPlus) => &I_SRS_PLUS[from][way],
            _ => &COMMON[from][way],
        }
    }
}
