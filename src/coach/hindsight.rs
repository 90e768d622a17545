//! The gaps that a move covered, followed through the rest of the game.

use super::history::Turn;
use crate::bot::board::below;
use crate::bot::{Board, Move, slot};

/// Gaps are followed no further, which keeps a long game's review in proportion to its length.
const HORIZON: usize = 200;
/// Gaps that are mended by an earlier piece than this were a means to a clear.
const LASTING: u32 = 4;
/// Gaps that have stood for so many pieces, with so many rows cleared above them, were dug for.
const DUG_FOR: (u32, u32) = (10, 3);
/// A plan for a gap comes off within two bags.
const LONGEST_PLAN: u32 = 14;
/// A slot that has stood for longer than this has seen a T go by.
const T_WAIT: usize = 13;

/// The cells that were open to the sky and that a move leaves covered, in their rows before any clear.
pub(super) fn gaps_made(before: Board, placed: Move) -> Board {
    let mut after = before;
    let full = after.place(placed);
    Board(after.0.map(|column| column & !full)).covered() & !after & !before.covered()
}

pub(super) fn is_clean(before: Board, placed: Move) -> bool {
    gaps_made(before, placed).is_empty()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ending {
    /// The last of them was filled or uncovered.
    Mended,
    /// The game stopped first, whether it was won or lost.
    Left,
    /// They outlasted the horizon.
    #[default]
    Unknown,
}

/// What became of a move's gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Aftermath {
    pub(super) ending: Ending,
    /// Until then: the pieces played, and the rows cleared above the gaps.
    pub(super) pieces: u32,
    pub(super) rows: u32,
    /// The player had to dig for them.
    pub(super) dug_for: bool,
    /// That, or they stood for longer than a plan takes. A later spin no longer excuses them.
    pub(super) proven: bool,
    /// Some of those rows went by neither a spin nor a quad.
    burned: bool,
    /// One of the gaps was a T-slot's.
    slotted: bool,
    /// One is, and the game stopped before the T came.
    awaits_spin: bool,
}

impl Aftermath {
    /// Of the first of `turns`. `None` if that covered nothing.
    pub(super) fn of(turns: &[Turn]) -> Option<Self> {
        let mut gaps = gaps_made(turns[0].before.situation.board, turns[0].played);
        if gaps.is_empty() {
            return None;
        }
        let mut aftermath = Self::default();
        for (age, turn) in turns.iter().take(HORIZON + 1).enumerate() {
            let (mut board, piece) = (turn.before.situation.board, Board(turn.played.columns()));
            let full = board.place(turn.played);
            aftermath.slotted |= turn.spun() && !(gaps & piece).is_empty();
            gaps = gaps & !piece;
            let above = if age == 0 { 0 } else { full & !below(gaps.rows().trailing_zeros()) };
            aftermath.pieces = age as u32;
            aftermath.rows += above.count_ones();
            aftermath.burned |= above != 0 && !turn.is_hard();
            gaps.remove(full);
            board.remove(full);
            gaps = gaps & board.covered();
            if !aftermath.slotted {
                let Self { burned, pieces, rows, .. } = aftermath;
                aftermath.dug_for |= burned && pieces >= DUG_FOR.0 && rows >= DUG_FOR.1;
                aftermath.proven |= aftermath.dug_for || pieces >= LONGEST_PLAN;
            }
            if gaps.is_empty() {
                aftermath.ending = Ending::Mended;
                break;
            }
            if turn.fatal || age + 1 == turns.len() {
                aftermath.ending = Ending::Left;
                let is_slot = slot::on(board).is_some_and(|t| !(gaps & Board(t.columns())).is_empty());
                aftermath.awaits_spin = is_slot && age < T_WAIT;
                break;
            }
            gaps = Board(gaps.0.map(|column| column.unbounded_shl(turn.risen.into())));
        }
        Some(aftermath)
    }

    /// Whether a piece was slid into them, with no row to clear first.
    pub(super) fn is_tucked(self) -> bool {
        self.ending == Ending::Mended && self.rows == 0
    }

    /// Whether they served a spin, or were soon opened by spins and quads alone.
    pub(super) fn came_off(self) -> bool {
        !self.proven && (self.slotted || self.is_opened_for_free())
    }

    /// Whether spins and quads alone opened them.
    pub(super) fn is_opened_for_free(self) -> bool {
        self.ending == Ending::Mended && self.rows > 0 && !self.burned
    }

    pub(super) fn is_costly(self) -> bool {
        let lasted = match self.ending {
            Ending::Mended => self.pieces >= LASTING,
            Ending::Left => self.pieces + 1 >= LASTING && !self.awaits_spin,
            Ending::Unknown => true,
        };
        self.proven || lasted && !self.came_off()
    }
}
