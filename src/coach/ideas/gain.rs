//! What a line gains over what was played, and whether that is a real gain or only an earlier one.

use super::finder::{Finder, NOTABLE};
use super::outcome::Outcome;
use super::{Idea, Theme};
use crate::bot::Move;
use crate::coach::history::Turn;
use crate::engine::piece::Piece;
use crate::engine::rules::Goal;

/// The fewest rows that are worth telling of where no piece or chain was plainly wasted.
const NOTABLE_ALONE: u32 = 3;
/// A player who digs as much within this many more pieces wasn't slow.
const SOON: usize = 4;
/// Garbage is about to rise, so there is no time to find a longer way to cancel it.
const IN_TIME: usize = 4;

impl Finder<'_> {
    /// The best beginning of a line, if any does notably better than what was played.
    pub(super) fn weigh(&self, theme: Theme, line: &[Move]) -> Option<Idea> {
        line.first().filter(|first| first.columns() != self.turns[0].played.columns())?;
        let outcomes = Outcome::along(&self.turns[0].before, line.iter().copied());
        let is_whole = matches!(theme, Theme::AllClear | Theme::Slot);
        let ideas = outcomes.iter().zip(&self.played).zip(1..).filter_map(|((own, played), pieces)| {
            let is_end = own.ends_in_clear() && !own.is_unsound && (!is_whole || pieces == line.len());
            let (theme, played, gain, lasting) =
                is_end.then(|| self.compare(theme, own, played, pieces))??;
            Some(Idea { index: self.index, theme, line: line[..pieces].into(), played, gain, lasting })
        });
        ideas.max_by_key(Idea::merit)
    }

    /// Gives the theme, what was played, the gain, and how much of the gain lasts.
    fn compare(
        &self,
        theme: Theme,
        own: &Outcome,
        played: &Outcome,
        pieces: usize,
    ) -> Option<(Theme, u32, u32, u32)> {
        if theme == Theme::Finish {
            let Goal::Lines(goal) = self.history.game.rules.goal else { return None };
            let cleared: u32 = self.turns.iter().map(|turn| u32::from(turn.rows())).sum();
            let saved = (self.turns.len() - pieces) as u32;
            let finishes = self.history.game.lines().saturating_sub(cleared) + own.rows >= goal;
            return (finishes && saved > 0).then_some((theme, self.turns.len() as u32, saved, saved));
        }
        let is_no_worse = own.is_as_tidy_as(played)
            && (own.situation.board.is_empty() || own.is_as_promising_as(played, &self.weights(theme)));
        let extra = own.attack.checked_sub(played.attack).filter(|_| is_no_worse)?;
        let found = match theme {
            Theme::Cancel if pieces > IN_TIME => return None,
            Theme::Cancel => {
                let gain = own.cancelled.saturating_sub(played.cancelled).min(self.turns[0].risen.into());
                (theme, played.cancelled, gain, gain)
            }
            Theme::Dig => (
                theme,
                played.dug,
                own.dug.saturating_sub(played.dug),
                own.dug.saturating_sub(self.dug_by(pieces + SOON)),
            ),
            _ => {
                let later = self.made_later(pieces, own.rows.saturating_sub(played.rows));
                let later = later.max(if own.t_spins > played.t_spins { self.kept_spin(pieces) } else { 0 });
                // A charge that the line spends is one that the player still had.
                let kept = later + played.charge().saturating_sub(own.charge());
                (self.waste(theme, own, played, pieces), played.attack, extra, extra.saturating_sub(kept))
            }
        };
        let least = if found.0 == Theme::Attack { NOTABLE_ALONE } else { NOTABLE };
        (found.3 >= least).then_some(found)
    }

    /// The name for an attack that the player didn't make.
    fn waste(&self, theme: Theme, own: &Outcome, played: &Outcome, pieces: usize) -> Theme {
        let spent =
            |piece| self.turns[..pieces].iter().any(|turn| turn.played.piece == piece && !turn.is_hard());
        match theme {
            Theme::AllClear | Theme::Spin | Theme::Slot => theme,
            _ if own.t_spins > played.t_spins && spent(Piece::T) => Theme::WastedT,
            _ if own.quads > played.quads && spent(Piece::I) => Theme::WastedI,
            _ if played.broke_chain && !own.broke_chain && played.dug <= own.dug => Theme::BackToBack,
            _ => Theme::Attack,
        }
    }

    /// A line that clears more rows has spent what the player still had. This is the attack that the player's next
    /// `rows` rows went on to make, after `pieces`. A row that they never cleared counts as one, as in a quad.
    fn made_later(&self, pieces: usize, mut rows: u32) -> u32 {
        let mut attack = 0;
        for clear in self.turns[pieces..].iter().filter_map(|turn| turn.clear) {
            if rows == 0 {
                break;
            }
            let taken = rows.min(clear.rows.into());
            attack += (u32::from(clear.attack) * taken).div_ceil(clear.rows.into());
            rows -= taken;
        }
        attack + rows
    }

    /// The attack of the player's next T, if they still had it after `pieces` and it was a spin.
    fn kept_spin(&self, pieces: usize) -> u32 {
        let next = self.turns.iter().enumerate().find(|(_, turn)| turn.played.piece == Piece::T);
        let kept = next.filter(|&(at, turn)| at >= pieces && turn.spun());
        kept.and_then(|(_, turn)| turn.clear).map_or(0, |clear| clear.attack.into())
    }

    /// The rows of garbage that the player cleared with so many pieces.
    fn dug_by(&self, pieces: usize) -> u32 {
        let dug = |Turn { before, played, .. }: &Turn| {
            (before.situation.board.clone().place(*played) & before.field.garbage_rows() as u32).count_ones()
        };
        self.turns.iter().take(pieces).map(dug).sum()
    }
}
