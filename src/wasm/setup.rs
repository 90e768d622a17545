//! What some options come to, with no game made.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::game::read_options;
use super::views::Rules;
use crate::data::options::{Options, ResolvedOptions};
use crate::engine::day::Day;
use crate::engine::error::Error;
use crate::engine::options as engine;
use crate::engine::puzzle::PuzzleGoal;
use crate::engine::ranking::{self, series_of};
use crate::engine::rules::Goal;
use crate::progress::medals::{Aim, TIERS};

/// How the games of one variant are compared.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Rank {
    #[tsify(type = "'score' | 'time'")]
    figure: &'static str,
    /// A game counts only if it was won.
    needs_win: bool,
    /// What is shown is how many were won.
    counts_wins: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    options: ResolvedOptions,
    rules: Rules,
    /// Rows in the cell buffer.
    height: usize,
    /// Names the games that it competes with.
    variant: String,
    /// Its rules aren't the mode's own.
    custom: bool,
    /// For the daily game, the day whose pieces it has.
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<Rank>,
    /// The lines that win it, if some do.
    #[serde(skip_serializing_if = "Option::is_none")]
    line_goal: Option<u32>,
    /// It ends when its time is up.
    is_timed: bool,
    /// What solves it, if it is a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<PuzzleGoal>,
    /// It is a race to its goal.
    is_race: bool,
    /// It can be played beside a replay of itself, and one of the two win.
    can_race: bool,
    /// The coach can judge its moves.
    can_review: bool,
    /// It is compared with the best on the way to its goal.
    has_splits: bool,
    /// Its floor is garbage, and never runs out.
    is_endless_dig: bool,
    has_finesse: bool,
    /// What each of its medals takes, from Bronze up.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Aim[]")]
    medals: Option<[Aim; TIERS]>,
    /// The series whose games count for its medals.
    medal_series: Vec<String>,
    /// The rules about attacks that have nothing to act on in it.
    #[tsify(type = "(keyof Overrides)[]")]
    idle_rules: Vec<&'static str>,
    /// The rule, if any, that the bot can't play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "keyof Overrides | 'mode'")]
    beyond_bot: Option<&'static str>,
}

impl From<&engine::Setup> for Setup {
    fn from(setup: &engine::Setup) -> Self {
        let engine::Setup { options, rules, .. } = setup;
        let rank = |rank: ranking::Rank| Rank {
            figure: if rank == ranking::Rank::Score { "score" } else { "time" },
            needs_win: rank.needs_win(),
            counts_wins: rank == ranking::Rank::Wins,
        };
        Self {
            options: options.into(),
            rules: Rules::of(rules),
            height: rules.height(),
            variant: options.variant(),
            custom: options.is_custom(),
            day: Day::of_seed(options.seed).filter(|_| options.mode.is_dated()).map(|day| day.to_string()),
            rank: rules.rank.map(rank),
            line_goal: if let Goal::Lines(lines) = rules.goal { Some(lines) } else { None },
            is_timed: matches!(rules.goal, Goal::Millis(_)),
            puzzle: if let Goal::Puzzle(goal) = rules.goal { Some(goal) } else { None },
            is_race: rules.rank == Some(ranking::Rank::Fastest),
            can_race: setup.can_race(),
            can_review: rules.can_be_reviewed(),
            has_splits: rules.has_splits(),
            is_endless_dig: rules.digs && rules.goal == Goal::None,
            has_finesse: rules.has_finesse(),
            medals: setup.medals(),
            medal_series: setup.medal_series(),
            idle_rules: rules.idle(options.opponent.is_some()),
            beyond_bot: rules.beyond_bot(),
        }
    }
}

/// Throws as `new Game` does.
#[wasm_bindgen]
pub fn resolve(options: Ts<Options>) -> Result<Ts<Setup>, Error> {
    Ok(to_js(&Setup::from(&read_options(Some(options))?.resolve()?)))
}

/// Gives nothing for a variant that this release doesn't know, or for the puzzles, which share one.
#[wasm_bindgen(js_name = resolveVariant)]
pub fn resolve_variant(variant: &str) -> Option<Ts<Setup>> {
    Some(to_js(&Setup::from(&engine::Options::of_variant(variant)?.resolve().ok()?)))
}

/// Names the games whose progress is followed together with this variant's.
#[wasm_bindgen(js_name = seriesOf)]
pub fn series(variant: &str) -> String {
    series_of(variant)
}

/// The seed of the daily game at a time in ms since 1970.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(now: f64) -> u32 {
    Day::at(now).map_or(0, Day::seed)
}

/// The day in UTC of a time in ms since 1970, as `2026-12-25`.
#[wasm_bindgen(js_name = dayAt)]
pub fn day_at(now: f64) -> String {
    Day::at(now).map(|day| day.to_string()).unwrap_or_default()
}
