//! A game's best moments.

use std::cmp::Reverse;

use super::history::Turn;
use super::mistakes::{after, is_big_spin};
use crate::engine::named;

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Feat {
        AllClear = "allClear",
        Spin = "spin",
        Quad = "quad",
        Chain = "chain",
        Combo = "combo",
        Recovery = "recovery",
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Praise {
    pub(super) index: usize,
    pub(super) feat: Feat,
    /// Rows cleared, the length of a chain or combo, or the most rows that had gaps.
    pub(super) count: u32,
}

/// The greatest of each feat, in the order played.
pub(super) fn praise(turns: &[Turn]) -> Vec<Praise> {
    let (mut all, mut chain, mut buried) = (Vec::new(), 0, 0);
    for (index, turn) in turns.iter().enumerate() {
        buried = buried.max(turn.before.situation.board.covered().rows().count_ones());
        let Some(clear) = turn.clear else { continue };
        chain = if turn.is_hard() { chain + 1 } else { 0 };
        let is_whole = after(&turn.before.situation, turn.played).board.covered().is_empty();
        let feats = [
            (Feat::AllClear, clear.rows.into(), clear.all_clear),
            (Feat::Chain, chain, chain >= 3),
            (Feat::Spin, clear.rows.into(), is_big_spin(turn.before.situation.board, turn.played)),
            (Feat::Quad, 4, clear.rows == 4),
            (Feat::Combo, clear.combo + 1, clear.combo >= 3),
            (Feat::Recovery, buried, is_whole && buried >= 3),
        ];
        all.extend(feats.into_iter().find(|&(.., done)| done).map(|(feat, count, _)| Praise {
            index,
            feat,
            count,
        }));
        buried = if is_whole { 0 } else { buried };
    }
    all.sort_by_key(|praise| (praise.feat as u8, Reverse(praise.count)));
    all.dedup_by_key(|praise| praise.feat);
    all.sort_by_key(|praise| praise.index);
    all
}
