//! The score of a set of rounds: against the bot, between two players on one device, or in a room.

use serde::{Deserialize, Serialize};

/// The lengths that a set can have. With 1 there are no sets, and wins go on adding up.
pub(crate) const FIRST_TO: [u32; 5] = [1, 2, 3, 5, 7];

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SetScore {
    /// The wins that take the set.
    pub(crate) first_to: u32,
    /// Each player's wins.
    pub(crate) score: Vec<u32>,
}

/// How a set stands between two rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SetStanding {
    pub(crate) score: Vec<u32>,
    /// Somebody has taken the set.
    pub(crate) is_won: bool,
    /// There are sets, and nobody has taken this one.
    pub(crate) is_open: bool,
    /// The set is open, and has a score that would be lost if it were left.
    pub(crate) is_under_way: bool,
    /// The score that the next round begins with.
    pub(crate) next: Vec<u32>,
}

impl SetScore {
    /// The standing after a round that `winners` have won, each given by their index in the score.
    pub(crate) fn after(&self, winners: &[usize]) -> SetStanding {
        let wins = self.score.iter().enumerate();
        let score: Vec<_> =
            wins.map(|(player, wins)| wins.saturating_add(winners.contains(&player).into())).collect();
        let has_sets = self.first_to > 1;
        let is_won = has_sets && score.iter().any(|&wins| wins >= self.first_to);
        let is_open = has_sets && !is_won;
        SetStanding {
            is_won,
            is_open,
            is_under_way: is_open && score.iter().any(|&wins| wins > 0),
            next: if is_won { vec![0; score.len()] } else { score.clone() },
            score,
        }
    }
}
