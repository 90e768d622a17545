//! What a puzzle asks for, and how far a lock takes it.

use super::dealer::Dealt;
use super::error::{Error, within};
use super::field::Field;
use super::named;
use super::options::Options;
use super::scoring::{Clear, Spin};

const MAX_COUNT: u32 = 999;
const MAX_SHOWN: usize = 40;

named! {
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum GoalKind {
        /// This many rows in all.
        Lines = "lines",
        Quad = "quad",
        /// A full T-spin of just this many rows.
        Spin = "spin",
        AllClear = "allClear",
        /// As a clear counts it: one more clear in a row than this.
        Combo = "combo",
        /// This many rows of attack in all.
        Attack = "attack",
        /// No garbage left.
        Dig = "dig",
    }
}

impl GoalKind {
    /// The largest number that it takes, if it takes one.
    pub(crate) fn most(self) -> Option<u32> {
        match self {
            Self::Quad | Self::AllClear | Self::Dig => None,
            Self::Spin => Some(3),
            Self::Lines | Self::Combo | Self::Attack => Some(MAX_COUNT),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct PuzzleGoal {
    pub(crate) kind: GoalKind,
    /// 1 for a kind that takes no number.
    pub(crate) count: u32,
}

impl PuzzleGoal {
    /// As `spin:2`, in any case and with any spaces.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        let plain: String = text.chars().filter(|letter| !letter.is_whitespace()).collect();
        let (name, number) = plain.split_once([':']).map_or((&*plain, None), |(name, n)| (name, Some(n)));
        let kind = GoalKind::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name));
        match (kind, kind.and_then(GoalKind::most), number.map(str::parse)) {
            (Some(kind), None, None) => Ok(Self { kind, count: 1 }),
            (Some(kind), Some(most), Some(Ok(count))) => {
                within(&format!("goal {}:N", kind.name()), count, 1, most).map(|()| Self { kind, count })
            }
            _ => {
                let shown: String = text.chars().take(MAX_SHOWN).collect();
                Err(Error::invalid(format!(
                    "goal must be lines:N, quad, spin:N, allClear, combo:N, attack:N or dig, not \"{shown}\""
                )))
            }
        }
    }

    pub(crate) fn text(self) -> String {
        let name = self.kind.name();
        self.kind.most().map_or_else(|| name.into(), |_| format!("{name}:{}", self.count))
    }

    /// How much is done after a lock, from how much was before. The goal is met at its `count`.
    pub(crate) fn step(self, done: u32, clear: Clear, garbage_left: bool) -> u32 {
        let rows = u32::from(clear.rows);
        match self.kind {
            GoalKind::Lines => done + rows,
            GoalKind::Quad => (rows == 4).into(),
            GoalKind::Spin if clear.spin == Spin::Full && rows == self.count => rows,
            GoalKind::Spin => 0,
            GoalKind::AllClear => clear.all_clear.into(),
            GoalKind::Combo => clear.combo,
            GoalKind::Attack => done + u32::from(clear.attack),
            GoalKind::Dig => (!garbage_left).into(),
        }
    }
}

impl Options {
    /// A goal that these pieces can't meet is no fault here: that puzzle is played, and lost.
    pub(super) fn puzzle_goal(&self, field: &Field, queue: &[Dealt]) -> Result<PuzzleGoal, Error> {
        let goal = PuzzleGoal::read(&self.goal)?;
        if queue.is_empty() && self.hold.is_none() {
            Err(Error::invalid("queue must have a piece in a puzzle"))
        } else if goal.kind == GoalKind::Dig && field.garbage_rows() == 0 {
            Err(Error::invalid("goal dig needs a board with garbage in it"))
        } else {
            Ok(goal)
        }
    }
}
