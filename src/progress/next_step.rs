//! What a player might best do after a game, besides playing it again.

use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::ladder::{self, rung};
use crate::engine::game::Game;
use crate::engine::ranking::Rank;

/// A player who holds Gold in a mode is past its lessons.
const GOLD: usize = 3;
/// A shorter game gives the coach too little to go by.
const PIECES_TO_REVIEW: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum StepAfter {
    StepUp {
        opponent: u32,
    },
    StepDown {
        opponent: u32,
    },
    /// The lesson on the keys, which comes before the course.
    FirstMinute,
    Lesson {
        lesson: &'static str,
    },
    FinesseDrill,
    RaceBest,
    Review,
    Watch,
}

/// What is known of the player, with the game that has just ended counted in.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct PlayerStanding {
    /// They played by keys or buttons, and not by gestures.
    pub(crate) by_keys: bool,
    /// The highest medal that they hold in such games.
    pub(crate) medal: usize,
    /// They have a best in such games.
    pub(crate) has_best: bool,
    /// They have been through the first minute with the controls that they are using.
    pub(crate) knows_controls: bool,
    /// The names of the lessons that they have done.
    pub(crate) lessons: Vec<String>,
    /// Whether each recent match against this opponent was won, newest first.
    pub(crate) wins: Vec<bool>,
}

impl Advice {
    /// The course's lessons that teach it, in their order.
    pub(super) fn lessons(self) -> &'static [&'static str] {
        match self {
            Self::Fill | Self::Flat => &["flat", "steps"],
            Self::Gaps => &["flat", "steps", "upright", "pits", "lid"],
            Self::Attack | Self::Quads => &["well", "patience"],
            Self::Dig => &["oneByOne", "lean", "deep", "cheese"],
            Self::Spins => &["double", "single", "roof"],
            Self::Chain => &["twoQuads", "between", "spinQuad"],
            Self::Keys | Self::Finesse | Self::Ahead => &[],
        }
    }
}

/// The most useful comes first. A page shows the first one that its host has the feature for.
pub(crate) fn suggestions(game: &Game, player: &PlayerStanding) -> Vec<StepAfter> {
    let (rules, advice) = (&game.rules, Advice::of(game, player.by_keys));
    let is_skilled = player.medal >= GOLD;
    let is_newcomer = player.medal == 0 && player.lessons.is_empty() && !player.knows_controls;
    let is_new_lesson = |lesson: &&str| !is_skilled && !player.lessons.iter().any(|done| done == lesson);
    let lesson = advice.and_then(|advice| advice.lessons().iter().copied().find(is_new_lesson));
    let wastes_keys = matches!(advice, Some(Advice::Keys | Advice::Finesse));
    let can_race = rules.rank == Some(Rank::Fastest) && player.has_best;
    let can_review = rules.can_be_reviewed() && game.pieces() >= PIECES_TO_REVIEW;
    let all = [
        change_of_opponent(game, &player.wins),
        (is_newcomer && advice == Some(Advice::Fill)).then_some(StepAfter::FirstMinute),
        lesson.map(|lesson| StepAfter::Lesson { lesson }),
        (can_race && is_skilled).then_some(StepAfter::RaceBest),
        wastes_keys.then_some(StepAfter::FinesseDrill),
        can_review.then_some(StepAfter::Review),
        Some(StepAfter::Watch),
    ];
    all.into_iter().flatten().collect()
}

/// A match under custom rules says nothing of the player's place on the ladder.
fn change_of_opponent(game: &Game, wins: &[bool]) -> Option<StepAfter> {
    let met = game.options().opponent.filter(|_| !game.options().is_custom())?;
    let opponent = ladder::suggest(met, wins, game.position.tally.attack_per_minute(game.time()))?;
    let is_stronger = rung(opponent) > rung(met);
    Some(if is_stronger { StepAfter::StepUp { opponent } } else { StepAfter::StepDown { opponent } })
}
