//! How far a player has climbed among the bot's levels, and which of them they should meet next.

use serde::Serialize;

use super::medals::SeriesSums;
use crate::engine::mode::{LADDER, Mode};
use crate::engine::options::Options;

pub(crate) const CHAMPION: u32 = LADDER[LADDER.len() - 1];

/// The rows that each opponent sends a minute, weakest first, as the `ladder` benchmark measures them.
const ATTACK_RATES: [f64; LADDER.len()] = [0.7, 4.3, 10.1, 15.5, 23.4, 32.8, 47.3, 63.9, 84.8, 142.7, 197.4];

/// A player who is this many matches behind an opponent has met their better.
const FAR_BEHIND: i32 = 2;
/// So has one who lost to an opponent that attacks this many times as fast.
const ROUT: f64 = 2.5;

/// An opponent, and how often the player has beaten it under the usual rules.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Rung {
    pub(crate) opponent: u32,
    pub(crate) wins: u32,
}

/// An opponent's place in order of strength, from 0 for the weakest.
pub(crate) fn rung(opponent: u32) -> Option<usize> {
    LADDER.iter().position(|&each| each == opponent)
}

/// Every opponent, weakest first.
pub(crate) fn climbed(series: &[SeriesSums]) -> Vec<Rung> {
    let against = |opponent| {
        let variant = Options { opponent: Some(opponent), ..Options::new(Mode::Versus, 0) }.variant();
        let wins = series.iter().find(|sums| sums.variant == variant).map_or(0, |sums| sums.counted);
        Rung { opponent, wins }
    };
    LADDER.map(against).into()
}

/// The opponent above the strongest that has been beaten.
pub(crate) fn next_up(ladder: &[Rung]) -> Option<u32> {
    ladder.iter().rev().take_while(|rung| rung.wins == 0).last().map(|rung| rung.opponent)
}

/// Another opponent to meet after a match, if the player should change. `wins` says whether each recent match
/// against `opponent` was won, newest first, and `attack_rate` is the player's rows a minute in the newest.
pub(crate) fn suggest(opponent: u32, wins: &[bool], attack_rate: f64) -> Option<u32> {
    let at = rung(opponent)?;
    let is_behind = wins.iter().map(|&won| if won { 1 } else { -1 }).sum::<i32>() <= -FAR_BEHIND;
    if *wins.first()? {
        return LADDER.get(at + 1).copied().filter(|_| !is_behind);
    }
    let weaker = at.checked_sub(1)?;
    // One bad start against an opponent that the player can beat is no rout.
    if ROUT * attack_rate < ATTACK_RATES[at] && !wins.contains(&true) {
        let equal = ATTACK_RATES.iter().rposition(|&rate| rate <= attack_rate).unwrap_or(0);
        return Some(LADDER[equal.min(weaker)]);
    }
    is_behind.then_some(LADDER[weaker])
}
