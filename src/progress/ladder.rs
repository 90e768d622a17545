//! Which of the bot's levels a player should meet next.

use serde::Serialize;

use crate::engine::mode::LADDER;
use crate::engine::named;

/// A player who is this many matches behind an opponent has met their better.
const FAR_BEHIND: i32 = 2;

named! {
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum LadderStep {
        Up = "stepUp",
        Down = "stepDown",
        /// The player lost, but isn't far behind.
        Stay = "stay",
        /// The player won, but is still far behind.
        Confirm = "confirm",
        /// The player has beaten the strongest.
        Top = "top",
    }
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Suggestion {
    pub(crate) step: LadderStep,
    pub(crate) opponent: u32,
}

/// An opponent's place in order of strength, from 0 for the weakest.
pub(crate) fn rung(opponent: u32) -> Option<usize> {
    LADDER.iter().position(|&each| each == opponent)
}

/// `wins` says whether each recent match against `opponent` was won, newest first.
pub(crate) fn suggest(opponent: u32, wins: &[bool]) -> Suggestion {
    let is_behind = wins.iter().map(|&won| if won { 1 } else { -1 }).sum::<i32>() <= -FAR_BEHIND;
    let beside = |way| rung(opponent)?.checked_add_signed(way).and_then(|rung| LADDER.get(rung).copied());
    let (step, opponent) = match (wins.first() == Some(&true), beside(1), beside(-1)) {
        (true, None, _) => (LadderStep::Top, opponent),
        (true, _, _) if is_behind => (LadderStep::Confirm, opponent),
        (true, Some(stronger), _) => (LadderStep::Up, stronger),
        (false, _, Some(weaker)) if is_behind => (LadderStep::Down, weaker),
        (false, _, _) => (LadderStep::Stay, opponent),
    };
    Suggestion { step, opponent }
}
