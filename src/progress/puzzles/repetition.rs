//! When a player's own mistake comes back as a puzzle.

use serde::{Deserialize, Serialize};

use crate::progress::tries::{Step, Tries};

/// The days until a mistake comes back, by how many times in a row it has been solved. After the last it is learnt.
const INTERVALS: [u32; 5] = [1, 3, 7, 21, 60];

/// What is stored of a player's tries at one mistake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct MistakeProgress {
    /// When it comes back, in ms since 1970. One that is learnt has no such time.
    pub(crate) due: Option<f64>,
    /// How many times in a row it has been solved at the first try.
    pub(crate) run: u32,
    /// That count when it last came due.
    pub(crate) run_before: u32,
    /// The tries since it last came due.
    pub(crate) tries: Tries,
}

/// A mistake's progress after a step. The caller counts the days, since it knows the player's midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rescheduled {
    pub(crate) run: u32,
    pub(crate) run_before: u32,
    pub(crate) tries: Tries,
    /// Absent once it is learnt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) due_in_days: Option<u32>,
}

impl MistakeProgress {
    fn is_due(self, now: f64) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    /// `None` if it has been solved since it came due, and so stays as it is.
    pub(crate) fn after(self, step: Step, now: f64) -> Option<Rescheduled> {
        let starts_afresh = step != Step::Solved && self.is_due(now);
        let (run_before, before) =
            if starts_afresh { (self.run, Tries::default()) } else { (self.run_before, self.tries) };
        let tries = (!before.solved).then(|| before.after(step))?;
        let run = if tries.is_clean() { run_before.saturating_add(1) } else { 0 };
        Some(Rescheduled { run, run_before, tries, due_in_days: INTERVALS.get(run as usize).copied() })
    }
}

/// How a player's mistakes stand.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Schedule {
    /// How many are due.
    pub(crate) due: usize,
    /// The index of the one that comes due first, or has been due longest. Absent if all are learnt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) first: Option<usize>,
}

impl Schedule {
    pub(crate) fn of(mistakes: &[MistakeProgress], now: f64) -> Self {
        let times = mistakes.iter().enumerate().filter_map(|(index, mistake)| Some((index, mistake.due?)));
        Self {
            due: mistakes.iter().filter(|mistake| mistake.is_due(now)).count(),
            first: times.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index),
        }
    }
}
