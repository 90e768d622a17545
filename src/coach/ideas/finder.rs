//! The ideas in one position.

use super::outcome::Outcome;
use super::{Idea, Theme};
use crate::bot::solver::all_clear;
use crate::bot::{Budget, Move, Search, Situation, Term, Weights};
use crate::coach::advice::short_all_clear;
use crate::coach::hindsight::is_clean;
use crate::coach::history::{History, Turn};
use crate::coach::mistakes::{after, has_slot, is_big_spin};
use crate::coach::style::Style;
use crate::engine::game::Status;
use crate::engine::piece::Piece;
use crate::engine::rules::Goal;

/// For a line's first move, and for each later one.
const FINDING: u32 = 8000;
const FOLLOWING: u32 = 2500;
/// The most pieces in a line.
pub(super) const REACH: usize = 6;
/// The fewest rows that are worth telling of.
pub(super) const NOTABLE: u32 = 2;
/// On a lower stack, with what waits, good players let garbage in so as to send it back.
const PRESSED: u32 = 12;

pub(in crate::coach) struct Finder<'a> {
    pub(super) history: &'a History,
    pub(super) index: usize,
    style: Style,
    /// From this position on.
    pub(super) turns: &'a [Turn],
    pub(super) played: Vec<Outcome>,
}

impl<'a> Finder<'a> {
    pub(in crate::coach) fn new(history: &'a History, index: usize, style: Style) -> Self {
        let turns = &history.turns[index..];
        Self { history, index, style, turns, played: Outcome::played(&turns[..turns.len().min(REACH)]) }
    }

    /// The best idea here. Of equals, it is the plainest.
    pub(super) fn idea(&self) -> Option<Idea> {
        let themes = [
            Theme::Finish,
            Theme::Dig,
            Theme::Attack,
            Theme::Cancel,
            Theme::Slot,
            Theme::Spin,
            Theme::AllClear,
        ];
        themes.into_iter().filter_map(|theme| self.idea_of(theme)).max_by_key(Idea::merit)
    }

    /// The idea that a review shows for a theme. One search serves all the ways of wasting an attack.
    pub(in crate::coach) fn idea_of(&self, theme: Theme) -> Option<Idea> {
        let situation = self.is_open_to(theme).then(|| self.situation())?;
        let line = match theme {
            Theme::AllClear => short_all_clear(situation)?,
            Theme::Spin => vec![spin_in(situation)?],
            Theme::Slot => slot_line(situation)?,
            _ => self.search(theme, &situation.moves()),
        };
        self.weigh(theme, &line)
    }

    /// Whether another first move takes up an idea.
    pub(in crate::coach) fn is_taken_up(&self, theme: Theme, first: Move) -> bool {
        let next = after(self.situation(), first);
        match theme {
            Theme::AllClear => next.board.is_empty() || all_clear(&next).is_some(),
            Theme::Spin => is_big_spin(self.situation().board, first),
            Theme::Slot => spin_in(&next).is_some(),
            _ => self.weigh(theme, &self.search(theme, &[first])).is_some(),
        }
    }

    fn situation(&self) -> &Situation {
        &self.turns[0].before.situation
    }

    /// Whether the game and the position leave room for such an idea, so that it is worth a search.
    pub(super) fn is_open_to(&self, theme: Theme) -> bool {
        let (Turn { before, risen, .. }, game) = (&self.turns[0], &self.history.game);
        let Situation { board, waiting, queue, hold, .. } = &before.situation;
        let attacks = self.style != Style::Lines || game.rules.versus;
        match theme {
            Theme::Finish => {
                let has_won = matches!(game.rules.goal, Goal::Lines(_)) && game.status() == Status::Won;
                has_won && (2..=REACH).contains(&self.turns.len())
            }
            Theme::Dig => {
                let garbage = before.field.garbage_rows().count_ones();
                let is_slow = self.played.last().is_some_and(|played| played.dug + NOTABLE <= garbage.min(3));
                is_slow && (!attacks || board.height() >= PRESSED)
            }
            Theme::Cancel => {
                u32::from(*risen).min(*waiting) >= NOTABLE && board.height() + waiting >= PRESSED
            }
            Theme::Slot => attacks && queue.iter().take(3).chain(hold).any(|&piece| piece == Piece::T),
            _ => attacks,
        }
    }

    pub(super) fn weights(&self, theme: Theme) -> Weights {
        let is_match = self.history.game.rules.versus;
        match theme {
            Theme::Finish => greedy(),
            Theme::Dig => Weights::CLEARING,
            _ => *if is_match { Style::Spins } else { self.style }.weights(),
        }
    }

    /// The search's line through the pieces in sight, from one of `firsts`.
    fn search(&self, theme: Theme, firsts: &[Move]) -> Vec<Move> {
        let (mut situation, weights) = (self.situation().clone(), self.weights(theme));
        let pieces = if theme == Theme::Finish { self.turns.len() - 1 } else { self.played.len() };
        let (mut line, mut firsts) = (Vec::new(), firsts.to_vec());
        if theme == Theme::Cancel {
            firsts.retain(|&first| situation.board.clone().lock(first) > 0);
        }
        while line.len() < pieces {
            let nodes = if line.is_empty() { FINDING } else { FOLLOWING };
            let depth = if theme == Theme::Finish { pieces - line.len() } else { REACH };
            let Some(next) = Search::among(&firsts, &situation, &weights, Budget { nodes, depth }).best()
            else {
                break;
            };
            let attack = situation.lock(next).map_or(0, |clear| clear.attack);
            situation.waiting = situation.waiting.saturating_sub(attack.into());
            line.push(next);
            // Where the player began the same way, the idea belongs to a later piece.
            if line[0].columns() == self.turns[0].played.columns() {
                break;
            }
            firsts = situation.moves();
        }
        line
    }
}

/// For the last pieces of a race, where only the rows count.
fn greedy() -> Weights {
    let mut weights = Weights::CLEARING;
    for (term, rows) in [(Term::Single, 1), (Term::Double, 2), (Term::Triple, 3), (Term::Quad, 4)] {
        weights.0[term as usize] = 1000 * rows;
    }
    weights
}

fn spin_in(situation: &Situation) -> Option<Move> {
    situation.moves().into_iter().find(|&placed| is_big_spin(situation.board, placed))
}

/// A move that roofs a slot, and the spin at once after it, which leaves nothing more covered.
fn slot_line(situation: &Situation) -> Option<Vec<Move>> {
    let roofs = |&first: &Move| first.piece != Piece::T && !is_clean(situation.board, first);
    let is_tidy = |end: Situation| end.board.covered().count() <= situation.board.covered().count();
    situation.moves().into_iter().filter(|_| !has_slot(situation.board)).filter(roofs).find_map(|first| {
        let next = Some(after(situation, first)).filter(|next| has_slot(next.board))?;
        let spin = spin_in(&next).filter(|&spin| is_tidy(after(&next, spin)))?;
        Some(vec![first, spin])
    })
}
