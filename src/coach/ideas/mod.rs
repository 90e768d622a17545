//! Ideas: lines from the pieces in sight that would have come to more than what was played. `prospector` chooses
//! where to look, `finder` looks there, `outcome` plays both lines out, and `gain` compares them.

mod finder;
mod gain;
mod outcome;
mod prospector;

pub(super) use finder::Finder;
pub(super) use prospector::Prospector;

use super::cost::PIECES_A_ROW;
use crate::bot::Move;
use crate::engine::named;

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Theme {
        AllClear = "allClearReady",
        Spin = "spinReady",
        Slot = "slotReady",
        Cancel = "cancel",
        BackToBack = "backToBack",
        WastedT = "wastedT",
        WastedI = "wastedI",
        Attack = "attack",
        Dig = "dig",
        Finish = "finish",
    }
}

named! {
    /// What a gain counts: rows of attack, rows of garbage cancelled or dug, or pieces saved.
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Unit {
        Attack = "attack",
        Cancelled = "cancelled",
        Dug = "dug",
        Pieces = "pieces",
    }
}

impl Theme {
    pub(super) fn unit(self) -> Unit {
        match self {
            Self::Cancel => Unit::Cancelled,
            Self::Dig => Unit::Dug,
            Self::Finish => Unit::Pieces,
            _ => Unit::Attack,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Idea {
    pub(super) index: usize,
    pub(super) theme: Theme,
    pub(super) line: Vec<Move>,
    /// In the theme's unit: what the player's own moves came to, and how much better the line does.
    pub(super) played: u32,
    pub(super) gain: u32,
    /// What is left of the gain, once the player is given what they made a little later.
    lasting: u32,
}

impl Idea {
    /// In pieces.
    pub(super) fn cost(&self) -> u32 {
        self.lasting * if self.theme.unit() == Unit::Pieces { 1 } else { PIECES_A_ROW }
    }

    /// A long line is harder to see, so it needs to gain more.
    fn merit(&self) -> i32 {
        self.cost() as i32 - self.line.len() as i32
    }

    fn overlaps(&self, index: usize, pieces: usize) -> bool {
        self.index < index + pieces && index < self.index + self.line.len()
    }
}
