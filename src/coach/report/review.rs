//! A whole game's review.

use serde::Serialize;

use super::habits::{Costs, Focus};
use super::moves::{Frame, Placement};
use crate::coach::hindsight::Ending;
use crate::coach::history::History;
use crate::coach::ideas::{Theme, Unit};
use crate::coach::mistakes::{self, Reason, Severity};
use crate::coach::openers::Opener;
use crate::coach::praise::{self, Feat};
use crate::coach::review::Findings;
use crate::coach::style::Style;
use crate::data::Key;

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Review {
    /// 0 to 100.
    accuracy: usize,
    style: Style,
    pieces: usize,
    /// @experimental
    #[serde(skip_serializing_if = "Option::is_none")]
    opener: Option<Opener>,
    /// @experimental The one thing to try.
    #[serde(skip_serializing_if = "Option::is_none")]
    focus: Option<Focus>,
    mistakes: Vec<Mistake>,
    /// @experimental Chances that it was no fault to pass up.
    ideas: Vec<Idea>,
    /// @experimental
    praise: Vec<Praise>,
    /// @experimental
    hesitations: Hesitations,
    /// @experimental
    finesse: Finesse,
    /// @experimental What each habit cost, in pieces. Time counts only in a game against the clock.
    costs: Costs,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(super) struct Mistake {
    /// Counts pieces from 0.
    index: usize,
    severity: Severity,
    reason: Reason,
    /// In pieces.
    cost: u32,
    /// @experimental
    #[serde(skip_serializing_if = "Option::is_none")]
    aftermath: Option<Aftermath>,
    /// The better move, and those that would follow it.
    line: Vec<Frame>,
}

/// How long a mistake's gaps lasted, and the rows cleared above them meanwhile.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Aftermath {
    mended: bool,
    /// The count was given up after 200 pieces.
    #[serde(skip_serializing_if = "Option::is_none")]
    cut_short: Option<bool>,
    pieces: u32,
    rows: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
struct Idea {
    index: usize,
    reason: Theme,
    /// What the line comes to, beyond what was played with as many pieces.
    gain: u32,
    unit: Unit,
    /// What was played came to this much.
    played: u32,
    line: Vec<Frame>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(super) struct Praise {
    index: usize,
    reason: Feat,
    /// The rows cleared, the length of a chain or combo, or the rows that had gaps.
    count: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
struct Hesitations {
    /// The usual time for a piece, in ms.
    usual: u32,
    /// The ms that long thinks took beyond it.
    lost: u32,
    longest: Vec<Hesitation>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
struct Hesitation {
    index: usize,
    lost: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
struct Finesse {
    /// Keys beyond the fewest.
    faults: u32,
    /// The ms that they took.
    lost: u32,
    shapes: Vec<Shape>,
}

/// A move that took more keys than it needs.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
struct Shape {
    index: usize,
    #[serde(flatten)]
    placement: Placement,
    times: u32,
    faults: u32,
    lost: u32,
    /// The fewest.
    keys: Vec<Key>,
}

impl Mistake {
    pub(super) fn of(history: &History, mistake: &mistakes::Mistake) -> Self {
        Self {
            index: mistake.index,
            severity: mistake.severity(),
            reason: mistake.reason,
            cost: mistake.cost,
            aftermath: mistake.aftermath.map(|after| Aftermath {
                mended: after.ending == Ending::Mended,
                cut_short: (after.ending == Ending::Unknown).then_some(true),
                pieces: after.pieces,
                rows: after.rows,
            }),
            line: Frame::line(&history.turns[mistake.index].before, &mistake.better),
        }
    }
}

impl From<&praise::Praise> for Praise {
    fn from(&praise::Praise { index, feat, count }: &praise::Praise) -> Self {
        Self { index, reason: feat, count }
    }
}

impl From<&Findings> for Review {
    fn from(findings: &Findings) -> Self {
        let Findings { history, pace, .. } = findings;
        let ideas = findings.ideas.iter().map(|idea| Idea {
            index: idea.index,
            reason: idea.theme,
            gain: idea.gain,
            unit: idea.theme.unit(),
            played: idea.played,
            line: Frame::line(&history.turns[idea.index].before, &idea.line),
        });
        let longest = pace.hesitations.iter().map(|each| Hesitation { index: each.index, lost: each.lost });
        let shapes = pace.shapes.iter().map(|shape| Shape {
            index: shape.index,
            placement: history.turns[shape.index].played.into(),
            times: shape.times,
            faults: shape.faults,
            lost: pace.millis_for(shape.faults),
            keys: Key::all(false, &shape.keys),
        });
        Self {
            accuracy: findings.accuracy(),
            style: findings.style,
            pieces: history.turns.len(),
            opener: history.opener,
            focus: Focus::of(findings),
            mistakes: findings.mistakes.iter().map(|mistake| Mistake::of(history, mistake)).collect(),
            ideas: ideas.collect(),
            praise: findings.praise.iter().map(Praise::from).collect(),
            hesitations: Hesitations {
                usual: pace.piece_millis,
                lost: pace.hesitated,
                longest: longest.collect(),
            },
            finesse: Finesse {
                faults: pace.faults,
                lost: pace.millis_for(pace.faults),
                shapes: shapes.collect(),
            },
            costs: Costs::of(findings),
        }
    }
}
