//! The rules that each mode starts from.

use super::{Ceiling, Dealing, Goal, Gravity, Levels, LockDelay, Rules, Spins};
use crate::engine::mode::Mode;
use crate::engine::piece::{Piece, Shapes, Turn};
use crate::engine::ranking::Rank;

// The shape tables list pieces in this order.
const _: () = assert!(Piece::I as u8 == 0 && Piece::T as u8 == 4 && Piece::S as u8 == 6);

pub(crate) const MODERN_SHAPES: Shapes = Shapes::turning([
    ([(-1, 0), (0, 0), (1, 0), (2, 0)], (1, -1)),
    ([(-1, 0), (0, 0), (1, 0), (1, 1)], (0, 0)),
    ([(0, 0), (1, 0), (0, 1), (1, 1)], (1, 1)),
    ([(-1, 1), (0, 1), (0, 0), (1, 0)], (0, 0)),
    ([(-1, 0), (0, 0), (1, 0), (0, 1)], (0, 0)),
    ([(-1, 1), (-1, 0), (0, 0), (1, 0)], (0, 0)),
    ([(-1, 0), (0, 0), (0, 1), (1, 1)], (0, 0)),
]);

/// (0.8 - 0.007 n)^n seconds, for n = level - 1.
pub(crate) const MODERN_SPEEDS: &[u32] = &[
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 455,
];

const MARATHON: Rules = Rules { goal: Goal::Lines(150), ..Rules::MODERN };
const ULTRA: Rules = Rules { goal: Goal::Millis(120_000), ..Rules::MODERN };
const DIG: Rules = Rules {
    goal: Goal::GarbageRows(18),
    rank: Some(Rank::Fastest),
    digs: true,
    messiness: 100,
    ..Rules::MODERN
};
const VERSUS: Rules = Rules { versus: true, rank: Some(Rank::Wins), ..Rules::MODERN };

const SPRINT: Rules = Rules {
    goal: Goal::Lines(40),
    rank: Some(Rank::Fastest),
    gravity: Gravity::Millis(1000),
    levels: Levels::Fixed,
    ..Rules::MODERN
};

const ZEN: Rules = Rules {
    rank: None,
    gravity: Gravity::None,
    lock_delay: LockDelay::None,
    forgiving: true,
    ..Rules::MODERN
};

const PUZZLE: Rules = Rules { forgiving: false, levels: Levels::Fixed, runs_out: true, ..ZEN };

const CLASSIC: Rules = Rules {
    lock_delay: LockDelay::Step,
    hold: false,
    ghost: false,
    dealer: Dealing::Random,
    spins: Spins::None,
    sky_rows: 0,
    drops_in: false,
    rotation: None,
    classic: true,
    ..Rules::MODERN
};

/// The origin is the top left of each piece's square matrix.
const TALL: Rules = Rules {
    rows: 25,
    gravity: Gravity::ByLevel(&[500_000, 400_000, 300_000, 200_000, 100_000]),
    previews: 1,
    levels: Levels::ByScore(&[0, 20, 50, 100, 200]),
    shapes: &Shapes::turning([
        ([(1, 0), (1, -1), (1, -2), (1, -3)], (3, -3)),
        ([(2, 0), (0, -1), (1, -1), (2, -1)], (2, -2)),
        ([(0, 0), (1, 0), (0, -1), (1, -1)], (1, -1)),
        ([(0, 0), (1, 0), (1, -1), (2, -1)], (2, -2)),
        ([(1, 0), (0, -1), (1, -1), (2, -1)], (2, -2)),
        ([(0, 0), (0, -1), (1, -1), (2, -1)], (2, -2)),
        ([(1, 0), (2, 0), (0, -1), (1, -1)], (2, -2)),
    ]),
    spawn: (4, 26),
    dealt_turned: true,
    ceiling: Ceiling::TopRow,
    ..CLASSIC
};

/// Every piece turns about its origin, so the O wobbles.
const WIDE: Rules = Rules {
    width: 12,
    gravity: Gravity::Millis(200),
    entry_delay: 200,
    previews: 0,
    levels: Levels::Fixed,
    shapes: &Shapes::turning([
        ([(0, -1), (0, 0), (0, 1), (0, 2)], (0, 0)),
        ([(-1, 0), (0, 0), (-1, 1), (-1, 2)], (0, 0)),
        ([(-1, 1), (0, 1), (-1, 0), (0, 0)], (0, 0)),
        ([(-1, 1), (0, 1), (0, 0), (1, 0)], (0, 0)),
        ([(-1, 0), (0, 0), (0, 1), (1, 0)], (0, 0)),
        ([(-1, 0), (0, 0), (0, 1), (0, 2)], (0, 0)),
        ([(-1, 0), (0, 0), (0, 1), (1, 1)], (0, 0)),
    ]),
    spawn: (6, 19),
    spawn_turn: Turn::Counter,
    ceiling: Ceiling::AnyCell,
    ..CLASSIC
};

impl Mode {
    pub(crate) fn preset(self) -> Rules {
        match self {
            Self::Marathon => MARATHON,
            Self::Sprint => SPRINT,
            Self::Ultra | Self::Daily => ULTRA,
            Self::Dig => DIG,
            Self::Zen => ZEN,
            Self::Versus => VERSUS,
            Self::Tall => TALL,
            Self::Wide => WIDE,
            Self::Puzzle => PUZZLE,
        }
    }
}
