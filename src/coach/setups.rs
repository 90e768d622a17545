//! Moves that turned out to be part of something that the player meant.

use super::hindsight::Aftermath;
use super::history::Turn;
use crate::bot::Board;
use crate::bot::board::WIDTH;

pub(super) const BAG: usize = 7;
/// A first bag is an opener if it leads to a T-spin double or triple within this many pieces.
const OPENER_SPIN: usize = 16;
/// The pieces that count as part of an all clear: four rows' worth, or eight if they began on an empty field.
const ALL_CLEAR_SPAN: usize = 10;
const OPENER_ALL_CLEAR: usize = 20;
/// Any other spin takes few pieces to build.
const SMALL_SPIN: usize = 3;
/// So many clears in a row are a combo that was played for.
const COMBO: u32 = 4;

/// How surely a move was part of a plan that worked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Setup {
    None,
    /// It was cleared by a T-spin double or triple, or in a combo that attacked, or it was or touched some other spin.
    Likely,
    /// It was a quad, a T-spin double or triple or a wall or roof of one, or part of an opener or an all clear.
    Sure,
}

impl Setup {
    /// Of the first of `turns`.
    pub(super) fn of(turns: &[Turn]) -> Self {
        let first = &turns[0];
        let soon = |pieces: usize| turns.iter().take(pieces).take_while(|turn| !turn.fatal);
        let opens = first.age < BAG && soon(OPENER_SPIN - first.age).any(Turn::is_big_spin);
        let span = OPENER_ALL_CLEAR.saturating_sub(first.age).max(ALL_CLEAR_SPAN);
        if first.is_big_spin() || first.rows() == 4 || opens || soon(span).any(Turn::is_all_clear) {
            return Self::Sure;
        }
        let (mut cells, mut setup) = (Board(first.played.columns()), first.in_opener);
        for (age, turn) in soon(BAG + 1).enumerate() {
            let full = turn.before.situation.board.clone().place(turn.played);
            let is_beside = !(cells & surroundings(Board(turn.played.columns()))).is_empty();
            let is_cleared = cells.rows() & full != 0;
            let is_combo = turn.clear.is_some_and(|clear| clear.combo + 1 >= COMBO && clear.attack > 0);
            if turn.is_big_spin() && is_beside {
                return Self::Sure;
            }
            if turn.spun() && is_beside && age <= SMALL_SPIN || (turn.is_big_spin() || is_combo) && is_cleared
            {
                setup = setup.max(Self::Likely);
            }
            cells.remove(full);
            cells = Board(cells.0.map(|column| column.unbounded_shl(turn.risen.into())));
        }
        setup
    }

    /// Whether it outweighs a fault, whose gaps, if it made any, had this aftermath.
    pub(super) fn excuses(self, aftermath: Option<Aftermath>) -> bool {
        self >= if aftermath.is_some_and(|aftermath| aftermath.proven) { Self::Sure } else { Self::Likely }
    }
}

/// The cells that touch a piece by a side or a corner, and those two above it, where a triple's roof is.
fn surroundings(Board(piece): Board) -> Board {
    let tall = piece.map(|column| column | column >> 1 | column << 1 | column << 2);
    let near =
        |x: usize| tall[x.saturating_sub(1)..WIDTH.min(x + 2)].iter().fold(0, |any, column| any | column);
    Board(std::array::from_fn(near))
}
