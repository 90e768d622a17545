//! The move that would have avoided a fault, and whether it is enough better to make that a mistake.

use super::advice::Adviser;
use super::hindsight::{Aftermath, is_clean};
use super::history::Position;
use super::mistakes::{Reason, after, has_clean_move, is_big_spin, is_on_tower};
use super::style::Style;
use crate::bot::{Move, Situation};

/// How much more the search must make of a clean move than of one that covers a gap, in hundredths of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Margin {
    /// The search takes it that a gap will be mended by perfect play, so a clean move need only be about as good.
    Usual = -30,
    /// That is all the more so for a gap that the player then had to dig for.
    DugFor = -250,
    /// A player who attacks over garbage leaves gaps on purpose, to get down to it sooner.
    OverGarbage = 150,
}

/// Where no gap was covered, or the better move covers one too, it must be worth this much more.
const CLEARLY: i32 = 250;

impl Margin {
    pub(super) fn of(position: &Position, aftermath: Option<Aftermath>, style: Style) -> Self {
        match aftermath {
            Some(Aftermath { dug_for: true, .. }) => Self::DugFor,
            _ if style == Style::Spins && position.field.garbage_rows() != 0 => Self::OverGarbage,
            _ => Self::Usual,
        }
    }
}

/// A move that hasn't this fault and is worth enough, if there is one, and how much more it is worth.
pub(super) fn better(adviser: &Adviser, played: Move, reason: Reason, margin: Margin) -> Option<(Move, i32)> {
    if reason == Reason::TopOut {
        let best = adviser.loses(played).then(|| adviser.best())?;
        return best.filter(|&best| !adviser.loses(best)).map(|best| (best, i32::MAX));
    }
    let by = |least: i32| {
        move |best| {
            Some((best, adviser.worth(best) - adviser.worth(played))).filter(|&(_, regret)| regret >= least)
        }
    };
    if !reason.is_covering() {
        return remedy(adviser, reason).and_then(by(CLEARLY));
    }
    let lesser_gap = || adviser.best().filter(|_| margin == Margin::DugFor).and_then(by(CLEARLY));
    remedy(adviser, reason).and_then(by(margin as i32)).or_else(lesser_gap)
}

/// The best move that hasn't this fault.
pub(super) fn remedy(adviser: &Adviser, reason: Reason) -> Option<Move> {
    adviser.best_of(|first| avoids(adviser.situation, first, reason))
}

/// Whether a move is free of a fault that the picture shows at once.
pub(super) fn avoids(situation: &Situation, first: Move, reason: Reason) -> bool {
    let rows = situation.board.clone().lock(first);
    match reason {
        Reason::Hole | Reason::Well | Reason::Garbage => is_clean(situation.board, first),
        Reason::NoPlace => is_clean(situation.board, first) && has_clean_move(&after(situation, first)),
        Reason::SpinSpoilt => is_big_spin(situation.board, first),
        Reason::QuadReady => rows == 4,
        Reason::Tower => !is_on_tower(situation.board, first),
        Reason::TopOut => true,
    }
}
