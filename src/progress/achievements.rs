//! All that a player has achieved: medals, opponents beaten, and the skies and block styles that those earn.
//!
//! It is worked out from the records and the lessons each time. Nothing is stored, so nothing needs to be merged.

use serde::Serialize;

use super::ladder::{self, Rung};
use super::medals::{Aim, SeriesSums, TIERS};
use crate::engine::mode::Mode;
use crate::engine::named;
use crate::engine::options::Options;

named! {
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum RewardKind {
        Sky = "sky",
        /// A style of block.
        Skin = "skin",
    }
}

/// What earns a reward. Any one of these is enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Needs {
    /// This many medals, over all modes.
    pub(crate) medals: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lessons: Option<usize>,
    /// This medal, in any one mode.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) medal: Option<usize>,
}

impl Needs {
    const fn medals(medals: usize) -> Self {
        Self { medals, lessons: None, medal: None }
    }

    const fn or_lessons(self, lessons: usize) -> Self {
        Self { lessons: Some(lessons), ..self }
    }

    const fn or_medal(self, medal: usize) -> Self {
        Self { medal: Some(medal), ..self }
    }
}

/// Easiest first. A learner can earn the early ones by lessons, and a player of one mode the later ones in it.
const REWARDS: [(RewardKind, &str, Needs); 9] = [
    (RewardKind::Sky, "dawn", Needs::medals(1).or_lessons(1)),
    (RewardKind::Skin, "pixel", Needs::medals(4).or_lessons(5)),
    (RewardKind::Sky, "ocean", Needs::medals(8).or_lessons(15)),
    (RewardKind::Sky, "forest", Needs::medals(12).or_lessons(33)),
    (RewardKind::Skin, "gem", Needs::medals(16).or_medal(5)),
    (RewardKind::Sky, "ember", Needs::medals(22).or_medal(6)),
    (RewardKind::Skin, "glass", Needs::medals(29).or_medal(7)),
    (RewardKind::Sky, "aurora", Needs::medals(36).or_medal(8)),
    (RewardKind::Sky, "space", Needs::medals(48)),
];

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reward {
    pub(crate) kind: RewardKind,
    pub(crate) name: &'static str,
    pub(crate) is_earned: bool,
    pub(crate) needs: Needs,
}

/// A mode's highest medal, at any of its lengths and levels.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct ModeMedal {
    pub(crate) mode: Mode,
    /// 0 for none.
    pub(crate) medal: usize,
    /// Where it was won. With no medal, it is the mode's usual variant.
    pub(crate) variant: String,
    /// What the next medal takes there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) next: Option<Aim>,
}

impl ModeMedal {
    /// `None` for a mode that has no medals.
    fn of(mode: Mode, series: &[SeriesSums]) -> Option<Self> {
        let usual = Options::new(mode, 0).resolve().ok()?;
        let played = series.iter().filter_map(|sums| {
            let setup = sums.setup()?;
            (setup.options.mode == mode && setup.options.source.is_none()).then(|| (sums.medal(), setup))
        });
        // Of equals this takes the last, so with no medal it is the usual variant.
        let (medal, setup) = played.chain([(0, usual)]).max_by_key(|&(medal, _)| medal)?;
        Some(Self {
            mode,
            medal,
            variant: setup.options.variant(),
            next: setup.medals()?.get(medal).copied(),
        })
    }
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Achievements {
    /// The medals held in all modes. A mode's Gold is three, with its Bronze and its Silver.
    pub(crate) medals: usize,
    pub(crate) most_medals: usize,
    pub(crate) lessons: usize,
    pub(crate) modes: Vec<ModeMedal>,
    pub(crate) rewards: Vec<Reward>,
    /// The opponents, weakest first.
    pub(crate) ladder: Vec<Rung>,
    /// The opponent above the strongest that has been beaten, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) next_opponent: Option<u32>,
}

impl Achievements {
    /// From the sums of every series that the player has played, and the number of lessons done.
    pub(crate) fn of(series: &[SeriesSums], lessons: usize) -> Self {
        let modes: Vec<_> = Mode::ALL.iter().filter_map(|&mode| ModeMedal::of(mode, series)).collect();
        let medals = modes.iter().map(|mode| mode.medal).sum();
        let is_met = |needs: Needs| {
            medals >= needs.medals
                || needs.lessons.is_some_and(|needed| lessons >= needed)
                || needs.medal.is_some_and(|needed| modes.iter().any(|mode| mode.medal >= needed))
        };
        let rewards =
            REWARDS.map(|(kind, name, needs)| Reward { kind, name, is_earned: is_met(needs), needs });
        let ladder = ladder::climbed(series);
        Self {
            medals,
            most_medals: TIERS * modes.len(),
            lessons,
            modes,
            rewards: rewards.into(),
            next_opponent: ladder::next_up(&ladder),
            ladder,
        }
    }
}
