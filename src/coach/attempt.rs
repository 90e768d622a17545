//! A second try at a position from a review.

use super::advice::Adviser;
use super::hindsight::is_clean;
use super::history::History;
use super::ideas::{Finder, Theme};
use super::mistakes::{Reason, covering};
use super::remedy::{Margin, avoids, better, remedy};
use super::style::Style;
use crate::bot::{Board, Move, Situation};
use crate::engine::error::Error;
use crate::engine::piece::Piece;

/// What the review said of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Avoid(Reason),
    Find(Theme),
}

impl Aim {
    pub(crate) fn read(name: &str) -> Result<Self, Error> {
        let aim = Reason::from_name(name).map(Self::Avoid).or(Theme::from_name(name).map(Self::Find));
        aim.ok_or_else(|| Error::invalid(format!("a review has no reason \"{name}\"")))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// It is the move that a hint or the review shows.
    Best,
    Good,
    /// With the name of its [`Reason`], or of the [`Theme`] that it misses.
    Poor(&'static str),
}

/// Whether `played` is as good as `advised`, on the same cells. A picture can't show a spin, and a spin matters
/// only if it clears rows.
fn comes_to_the_same(mut board: Board, advised: Move, played: Move) -> bool {
    advised.columns() == played.columns() && (played.spin >= advised.spin || board.lock(played) == 0)
}

/// A try is played where only the T spins, so another piece gets the spin that the game would have given it.
fn as_in_game(situation: &Situation, tried: Move) -> Move {
    let is_alike = |other: &Move| tried.piece != Piece::T && other.columns() == tried.columns();
    situation.moves().into_iter().find(is_alike).unwrap_or(tried)
}

impl History {
    /// Judges another move in a turn's position, with the streak and the waiting garbage that it had.
    pub(crate) fn verdict(
        &self,
        index: usize,
        tried: &Self,
        aim: Aim,
        style: Option<Style>,
    ) -> Option<Verdict> {
        let before = &self.turns.get(index)?.before;
        let situation = &before.situation;
        let played = as_in_game(situation, tried.turns.first()?.played);
        let style = style.unwrap_or_else(|| Style::of(self));
        let (adviser, finder) = (Adviser::new(situation, style), Finder::new(self, index, style));
        let shown = match aim {
            Aim::Avoid(reason) => remedy(&adviser, reason),
            Aim::Find(theme) => finder.idea_of(theme).map(|idea| idea.line[0]),
        };
        let is_played = |advised: Move| comes_to_the_same(situation.board, advised, played);
        let is_repeat = self.turns[index].played == played;
        let is_best = !is_repeat && (adviser.best().is_some_and(is_played) || shown.is_some_and(is_played));
        let fault = match aim {
            Aim::Find(_) if shown.is_some_and(is_played) => None,
            Aim::Find(theme) => (!finder.is_taken_up(theme, played)).then(|| theme.name()),
            Aim::Avoid(_) if is_best => None,
            Aim::Avoid(reason) => {
                let covers = (!is_clean(situation.board, played)).then(|| covering(before, played));
                let repeats = Some(reason).filter(|&reason| !avoids(situation, played, reason));
                let mut faults = [covers, repeats, Some(Reason::TopOut)].into_iter().flatten();
                // The review has already held the move that was played to a fault.
                let margin = if is_repeat { Margin::DugFor } else { Margin::Usual };
                faults.find(|&fault| better(&adviser, played, fault, margin).is_some()).map(Reason::name)
            }
        };
        Some(fault.map_or(if is_best { Verdict::Best } else { Verdict::Good }, Verdict::Poor))
    }
}
