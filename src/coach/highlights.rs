//! What a review shows besides mistakes: the best moments, and ideas that cost nothing to have missed.

use std::cmp::Reverse;

use super::advice::short_all_clear;
use super::hindsight::is_clean;
use super::history::Turn;
use super::mistakes::{after, has_slot, is_big_spin, spoils_spin};
use super::solver::all_clear;
use super::style::Style;
use crate::bot::{Move, Situation};
use crate::engine::named;
use crate::engine::piece::Piece;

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

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
    pub(crate) enum Theme {
        AllClear = "allClearReady",
        Spin = "spinReady",
        Slot = "slotReady",
    }
}

/// A player who spins or clears the field within this many pieces had an idea of their own.
const SOON: usize = 8;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Praise {
    pub(super) index: usize,
    pub(super) feat: Feat,
    /// Rows cleared, the length of a chain or combo, or the most rows that had gaps.
    pub(super) count: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Idea {
    pub(super) index: usize,
    pub(super) theme: Theme,
    pub(super) line: Vec<Move>,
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

/// What the first of `turns` passed up, unless that theme is among those `shown`.
pub(super) fn idea(index: usize, turns: &[Turn], style: Style, shown: &[Idea]) -> Option<Idea> {
    let Turn { before, played, .. } = &turns[0];
    let (situation, soon) = (&before.situation, || turns.iter().take(SOON));
    if style == Style::Lines || turns[0].is_hard() || soon().any(|turn| turn.is_all_clear() || turn.spun()) {
        return None;
    }
    let mut themes = Theme::ALL.iter().copied().filter(|&theme| shown.iter().all(|idea| idea.theme != theme));
    themes.find_map(|theme| {
        let line = line_for(situation, theme)?;
        let is_passed_up = match theme {
            Theme::Spin => spoils_spin(situation, *played),
            Theme::AllClear | Theme::Slot => !reaches(situation, *played, theme),
        };
        is_passed_up.then_some(Idea { index, theme, line })
    })
}

/// The moves that a review shows for an idea.
pub(super) fn line_for(situation: &Situation, theme: Theme) -> Option<Vec<Move>> {
    match theme {
        Theme::AllClear => short_all_clear(situation),
        Theme::Spin => spin_in(situation).map(|spin| vec![spin]),
        Theme::Slot => slot_line(situation),
    }
}

/// Whether a move takes up an idea.
pub(super) fn reaches(situation: &Situation, placed: Move, theme: Theme) -> bool {
    let next = after(situation, placed);
    match theme {
        Theme::AllClear => next.board.is_empty() || all_clear(&next).is_some(),
        Theme::Spin => is_big_spin(situation.board, placed),
        Theme::Slot => spin_in(&next).is_some(),
    }
}

fn spin_in(situation: &Situation) -> Option<Move> {
    situation.moves().into_iter().find(|&placed| is_big_spin(situation.board, placed))
}

/// A move that roofs a slot, and the spin at once after it, which leaves nothing covered.
fn slot_line(situation: &Situation) -> Option<Vec<Move>> {
    let roofs = |&first: &Move| first.piece != Piece::T && !is_clean(situation.board, first);
    situation.moves().into_iter().filter(roofs).find_map(|first| {
        let next = Some(after(situation, first)).filter(|next| has_slot(next.board))?;
        let spin = spin_in(&next).filter(|&spin| after(&next, spin).board.covered().is_empty())?;
        Some(vec![first, spin])
    })
}
