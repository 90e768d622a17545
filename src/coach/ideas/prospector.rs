//! Where in a game to look for ideas, and which to show. A search takes too long for every piece of a long game.

use std::cmp::Reverse;

use super::finder::{Finder, REACH};
use super::{Idea, Theme};
use crate::bot::job::Progress;
use crate::coach::history::{History, Turn};
use crate::coach::mistakes::{Mistake, spoils_spin};
use crate::coach::setups::Setup;
use crate::coach::style::Style;
use crate::engine::piece::Piece;

/// The positions that are searched, and the most if those show nothing.
const SEARCHES: usize = 24;
const MOST_SEARCHES: usize = 60;
/// The ideas that are shown: in all, and of one theme.
const SHOWN: usize = 4;
const SHOWN_ALIKE: usize = 2;

pub(in crate::coach) struct Prospector {
    style: Style,
    /// The turns to search, the likeliest first.
    suspects: Vec<usize>,
    searched: usize,
    found: Vec<Idea>,
}

impl Prospector {
    /// A mistake has a line of its own, and a setup that worked needs none.
    pub(in crate::coach) fn new(history: &History, style: Style, mistakes: &[Mistake]) -> Self {
        let is_free = |&index: &usize| {
            mistakes.binary_search_by_key(&index, |mistake| mistake.index).is_err()
                && Setup::of(&history.turns[index..]) == Setup::None
        };
        let free = (0..history.turns.len()).filter(is_free);
        let mut suspects: Vec<_> =
            free.map(|index| (Reverse(suspicion(history, index, style)), index)).collect();
        suspects.retain(|&(Reverse(suspicion), _)| suspicion > 0);
        suspects.sort_unstable();
        let suspects = suspects.into_iter().take(MOST_SEARCHES).map(|(_, index)| index).collect();
        Self { style, suspects, searched: 0, found: Vec::new() }
    }

    /// Searches one position.
    pub(in crate::coach) fn work(&mut self, history: &History) -> Progress<Vec<Idea>> {
        let goes_on = self.searched < SEARCHES || self.found.is_empty();
        let Some(&index) = self.suspects.get(self.searched).filter(|_| goes_on) else {
            return Progress::Done(best(std::mem::take(&mut self.found)));
        };
        self.found.extend(Finder::new(history, index, self.style).idea());
        self.searched += 1;
        Progress::Working(self.searched as f64 / self.suspects.len() as f64)
    }
}

/// How likely a turn is to hold an idea, by what the next few pieces wasted and how little they sent.
fn suspicion(history: &History, index: usize, style: Style) -> u32 {
    let (finder, turns) = (Finder::new(history, index, style), &history.turns[index..]);
    let chances = [(Theme::Finish, 20), (Theme::Cancel, 8), (Theme::Dig, 4)];
    let others: u32 =
        chances.iter().filter(|&&(theme, _)| finder.is_open_to(theme)).map(|(_, weight)| weight).sum();
    if !finder.is_open_to(Theme::Attack) {
        return others;
    }
    let waste = |turn: &Turn| match turn.played.piece {
        _ if turn.is_hard() => 0,
        _ if turn.rows() > 0 && turn.before.situation.chain > 0 => 5,
        Piece::T if style == Style::Spins => 5,
        Piece::I | Piece::T => 2,
        _ => u32::from(turn.rows()),
    };
    let wasted: u32 = turns.iter().take(REACH / 2).map(waste).sum();
    let sent: u32 =
        turns.iter().take(REACH).filter_map(|turn| turn.clear).map(|clear| u32::from(clear.attack)).sum();
    let spoils = spoils_spin(&turns[0].before.situation, turns[0].played);
    others + wasted + 8u32.saturating_sub(sent) + 10 * u32::from(spoils)
}

/// The best few that share no piece, in the order played.
fn best(mut found: Vec<Idea>) -> Vec<Idea> {
    found.sort_by_key(|idea| Reverse(idea.merit()));
    let mut shown = Vec::<Idea>::new();
    for idea in found {
        let alike = shown.iter().filter(|other| other.theme == idea.theme).count();
        let is_new = !shown.iter().any(|other| other.overlaps(idea.index, idea.line.len()));
        if shown.len() < SHOWN && alike < SHOWN_ALIKE && is_new {
            shown.push(idea);
        }
    }
    shown.sort_by_key(|idea| idea.index);
    shown
}
