//! What each habit cost in a game, and the one to begin with.

use std::cmp::Reverse;

use serde::{Serialize, Serializer};

use crate::coach::hindsight::is_clean;
use crate::coach::ideas::Theme;
use crate::coach::mistakes::{Mistake, Reason};
use crate::coach::review::Findings;
use crate::coach::style::Style;
use crate::engine::ranking::Rank;
use crate::engine::rules::{Goal, Rules};

#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[cfg_attr(feature = "worker", tsify(type = "Record<Reason | Theme | 'finesse' | 'hesitation', number>"))]
pub(super) struct Costs(Vec<(&'static str, u32)>);

impl Serialize for Costs {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().copied())
    }
}

/// A mistake or an idea.
struct Mark {
    habit: &'static str,
    index: usize,
    cost: u32,
    /// What is wrong with its better line as a first lesson: it needs a hold, and it leaves gaps of its own.
    distractions: u8,
}

fn mistakes(findings: &Findings) -> Vec<Mark> {
    let mark = |mistake @ &Mistake { index, cost, reason, .. }| Mark {
        habit: reason.name(),
        index,
        cost,
        distractions: distractions(findings, mistake),
    };
    findings.mistakes.iter().map(mark).collect()
}

fn distractions(findings: &Findings, Mistake { index, better, .. }: &Mistake) -> u8 {
    let turn = &findings.history.turns[*index];
    let mut board = turn.before.situation.board;
    let leaves_gaps = better.iter().any(|&placed| {
        let before = board;
        board.lock(placed);
        !is_clean(before, placed)
    });
    u8::from(leaves_gaps) + u8::from(better.first().is_some_and(|first| first.piece != turn.played.piece))
}

fn ideas(findings: &Findings) -> Vec<Mark> {
    let marks = findings.ideas.iter();
    marks
        .map(|each| Mark { habit: each.theme.name(), index: each.index, cost: each.cost(), distractions: 0 })
        .collect()
}

fn total(marks: &[Mark], habit: &str) -> u32 {
    marks.iter().filter(|mark| mark.habit == habit).map(|mark| mark.cost).sum()
}

impl Costs {
    pub(super) fn of(findings: &Findings) -> Self {
        let Findings { history, pace, style, .. } = findings;
        let marks: Vec<_> = mistakes(findings).into_iter().chain(ideas(findings)).collect();
        let habits =
            Reason::ALL.iter().map(|each| each.name()).chain(Theme::ALL.iter().map(|each| each.name()));
        let Rules { rank, goal, .. } = history.game.rules;
        // In a match, a player of spins also waits on purpose, to time an attack.
        let is_plain_match = rank == Some(Rank::Wins) && *style != Style::Spins;
        let is_timed = rank == Some(Rank::Fastest) || is_plain_match || matches!(goal, Goal::Millis(_));
        let pieces = |millis: u32| if is_timed { millis / pace.piece_millis.max(1) } else { 0 };
        let of_time =
            [("finesse", pieces(pace.millis_for(pace.faults))), ("hesitation", pieces(pace.hesitated))];
        Self(habits.map(|habit| (habit, total(&marks, habit))).chain(of_time).collect())
    }
}

/// A habit, and the first piece that shows it most plainly.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(super) struct Focus {
    #[cfg_attr(feature = "worker", tsify(type = "Reason | Theme"))]
    habit: &'static str,
    index: usize,
}

impl Focus {
    /// The costliest kind of mistake, or in a game with none, of idea. A top-out only ends what the others began, so
    /// it comes last of the mistakes.
    pub(super) fn of(findings: &Findings) -> Option<Self> {
        let marks = if findings.mistakes.is_empty() { ideas(findings) } else { mistakes(findings) };
        let order = |mark: &&Mark| {
            (mark.habit == Reason::TopOut.name(), Reverse(total(&marks, mark.habit)), mark.distractions)
        };
        marks.iter().min_by_key(order).map(|&Mark { habit, index, .. }| Self { habit, index })
    }
}
