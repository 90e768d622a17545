//! What each habit cost in a game, and the one to begin with.

use std::cmp::Reverse;

use serde::{Serialize, Serializer};

use crate::coach::ideas::Theme;
use crate::coach::mistakes::Reason;
use crate::coach::review::Findings;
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
}

fn mistakes(findings: &Findings) -> Vec<Mark> {
    let marks = findings.mistakes.iter();
    marks.map(|each| Mark { habit: each.reason.name(), index: each.index, cost: each.cost }).collect()
}

fn ideas(findings: &Findings) -> Vec<Mark> {
    let marks = findings.ideas.iter();
    marks.map(|each| Mark { habit: each.theme.name(), index: each.index, cost: each.cost() }).collect()
}

fn total(marks: &[Mark], habit: &str) -> u32 {
    marks.iter().filter(|mark| mark.habit == habit).map(|mark| mark.cost).sum()
}

impl Costs {
    pub(super) fn of(findings: &Findings) -> Self {
        let Findings { history, pace, .. } = findings;
        let marks: Vec<_> = mistakes(findings).into_iter().chain(ideas(findings)).collect();
        let habits =
            Reason::ALL.iter().map(|each| each.name()).chain(Theme::ALL.iter().map(|each| each.name()));
        let Rules { rank, goal, .. } = history.game.rules;
        let is_timed = matches!(rank, Some(Rank::Fastest | Rank::Wins)) || matches!(goal, Goal::Millis(_));
        let pieces = |millis: u32| if is_timed { millis / pace.piece_millis.max(1) } else { 0 };
        let of_time =
            [("finesse", pieces(pace.millis_for(pace.faults))), ("hesitation", pieces(pace.hesitated))];
        Self(habits.map(|habit| (habit, total(&marks, habit))).chain(of_time).collect())
    }
}

/// A habit, and the piece that shows it first.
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
        let order = |mark: &&Mark| (mark.habit == Reason::TopOut.name(), Reverse(total(&marks, mark.habit)));
        marks.iter().min_by_key(order).map(|&Mark { habit, index, .. }| Self { habit, index })
    }
}
