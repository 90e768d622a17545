//! What a mistake costs, in pieces. It follows from the position alone, so nothing that came later can change it.

use super::hindsight::gaps_made;
use super::mistakes::Reason;
use crate::bot::board::below;
use crate::bot::{Board, Move, Situation};

const MAX_COST: u32 = 12;
/// About as many pieces as clear a row, or send one.
pub(super) const PIECES_A_ROW: u32 = 2;
/// A move that the search rates as high as the better one costs no more than this.
const LEAST_REGRET: u32 = 3;
/// The search's worth of a piece: it counts in hundredths of a row.
const WORTH_A_PIECE: u32 = 100 / PIECES_A_ROW;

/// `regret` is how much more the search makes of the better move.
pub(super) fn cost(situation: &Situation, played: Move, reason: Reason, regret: i32) -> u32 {
    match reason {
        Reason::Hole | Reason::Well | Reason::Garbage => {
            let most = LEAST_REGRET + regret.max(0).unsigned_abs() / WORTH_A_PIECE;
            mending(situation, played).min(most).min(MAX_COST)
        }
        Reason::NoPlace | Reason::SpinSpoilt => 2,
        Reason::Tower => 3,
        Reason::QuadReady => MAX_COST / 2,
        Reason::TopOut => MAX_COST,
    }
}

/// The pieces that would mend a move's gaps: a tuck, or else the rows on top of them, and one for each row they spoil.
fn mending(situation: &Situation, played: Move) -> u32 {
    let (gaps, mut board) = (gaps_made(situation.board, played), situation.board);
    let full = board.place(played);
    let mut can_tuck = false;
    for piece in situation.queue.iter().skip(1).chain(&situation.hold) {
        let fills = |tuck: Move| gaps & Board(tuck.columns()) == gaps;
        situation.turning.places(&board, *piece, |tuck| can_tuck |= fills(tuck));
    }
    if can_tuck {
        return 2;
    }
    let roof = |(gaps, column): (u32, u32)| column & !full & !below(gaps.trailing_zeros());
    let roofs = gaps.0.into_iter().zip(board.0).map(roof).fold(0, |rows, roof| rows | roof);
    1 + PIECES_A_ROW * roofs.count_ones() + gaps.rows().count_ones()
}
