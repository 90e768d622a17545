//! What the engine offers: modes and their choices, rules, handling and default keys. The build writes it to a
//! file, so that the page has it before any wasm has loaded, and keeps no such list of its own.

use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::competition::api::Rejection;
use crate::engine::bindings::DEFAULT_BINDINGS;
use crate::engine::game::Game;
use crate::engine::handling::Handling;
use crate::engine::input::Action;
use crate::engine::kicks::Rotation;
use crate::engine::mode::{LADDER, Lines, Mode};
use crate::engine::piece::Piece;
use crate::engine::puzzle::GoalKind;
use crate::engine::rules::table::Rule;
use crate::engine::rules::{MATCH_GARBAGE_DELAY, Rules};
use crate::progress::drills::MOST_STARS;
use crate::progress::puzzles::format::well_rows;
use crate::progress::sets::FIRST_TO;
use crate::room::terms::{HANDICAPS, MODES, TEAMS, Terms};

/// An object whose keys stay in their order.
struct ByName<T>(Vec<(&'static str, T)>);

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// An option that a mode leaves open, with the values that it can have.
#[derive(Serialize, Tsify)]
struct ModeChoice {
    #[tsify(type = "'level' | 'lines' | 'opponent'")]
    option: &'static str,
    usual: Lines,
    values: Vec<Lines>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ModeFacts {
    /// Its seed is the day's.
    dated: bool,
    classic: bool,
    needs_goal: bool,
    choices: Vec<ModeChoice>,
}

/// The values that a rule can have. One with neither numbers nor words is a flag.
#[derive(Serialize, Tsify)]
struct RuleRange {
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<u32>,
    words: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
struct HandlingRange {
    min: u32,
    max: u32,
    usual: u32,
}

/// How to read a cell buffer, and its size under the usual rules.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct BufferFacts {
    /// The letter of each cell code, as boards are written.
    letters: String,
    falling: u8,
    ghost: u8,
    width: u8,
    height: usize,
    sky_rows: u8,
}

/// What rounds between several players can have.
#[derive(Serialize, Tsify)]
struct RoundFacts {
    /// A room's server has to have the same.
    version: String,
    modes: Vec<Mode>,
    /// Team 0 is none.
    teams: Vec<u32>,
    /// In per cent.
    handicaps: Vec<u32>,
    usual: Terms,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    #[tsify(type = "Record<Mode, ModeFacts>")]
    modes: ByName<ModeFacts>,
    #[tsify(type = "Record<keyof Overrides, RuleRange>")]
    rules: ByName<RuleRange>,
    /// A puzzle's goals, each with the largest number that it takes, or 0 if it takes none.
    #[tsify(type = "Record<GoalKind, number>")]
    goals: ByName<u32>,
    #[tsify(type = "Record<keyof Handling, HandlingRange>")]
    handling: ByName<HandlingRange>,
    /// The default keys, by action or command.
    #[tsify(type = "Record<string, string[]>")]
    keys: ByName<&'static [&'static str]>,
    /// The default buttons of a gamepad, likewise.
    #[tsify(type = "Record<string, number[]>")]
    pad: ByName<&'static [u8]>,
    actions: Vec<Action>,
    pieces: Vec<Piece>,
    rotations: Vec<Rotation>,
    buffer: BufferFacts,
    /// The opponents, weakest first.
    ladder: Vec<u32>,
    /// The lengths that a set can have. 1 is no set.
    set_lengths: Vec<u32>,
    /// The codes by which a server's API refuses.
    rejections: Vec<Rejection>,
    /// The rows of a puzzle's well, by the height of its stack. A higher stack has the last.
    puzzle_rows: Vec<u8>,
    /// The stars that an opener can have.
    most_stars: u32,
    round: RoundFacts,
    /// How long an attack waits in a match, in ms.
    garbage_delay: u32,
}

fn mode_facts(mode: Mode) -> ModeFacts {
    let counts = |option, values: Vec<u32>| {
        let values: Vec<_> = values.into_iter().map(Lines::Count).collect();
        ModeChoice { option, usual: values[0], values }
    };
    let lines = |usual| ModeChoice { option: "lines", usual, values: mode.lengths().into() };
    let choices = [
        mode.start_levels().map(|levels| counts("level", levels.collect())),
        mode.lines(None).ok().flatten().map(lines),
        mode.opponents().map(|_| counts("opponent", LADDER.into())),
    ];
    let Rules { classic, runs_out, .. } = mode.preset();
    ModeFacts {
        dated: mode.is_dated(),
        classic,
        needs_goal: runs_out,
        choices: choices.into_iter().flatten().collect(),
    }
}

fn rule_range(rule: &Rule) -> RuleRange {
    let (min, max) = rule.numbers.clone().map(|range| range.into_inner()).unzip();
    RuleRange { min, max, words: rule.words.into() }
}

#[wasm_bindgen]
pub fn catalog() -> Ts<Catalog> {
    let ranges = Handling::RANGES.into_iter().zip(Handling::default().numbers());
    let handling =
        ranges.map(|((name, min, max), usual)| (name, HandlingRange { min, max, usual: usual.unwrap_or(0) }));
    to_js(&Catalog {
        modes: ByName(Mode::ALL.iter().map(|&mode| (mode.name(), mode_facts(mode))).collect()),
        rules: ByName(Rule::ALL.iter().map(|rule| (rule.name, rule_range(rule))).collect()),
        goals: ByName(GoalKind::ALL.iter().map(|kind| (kind.name(), kind.most().unwrap_or(0))).collect()),
        handling: ByName(handling.collect()),
        keys: ByName(DEFAULT_BINDINGS.iter().map(|binding| (binding.command, binding.keys)).collect()),
        pad: ByName(DEFAULT_BINDINGS.iter().map(|binding| (binding.command, binding.buttons)).collect()),
        actions: Action::ALL.into(),
        pieces: Piece::ALL.into(),
        rotations: Rotation::ALL.into(),
        buffer: BufferFacts {
            letters: format!(".{}#", Piece::NAMES.concat()),
            falling: Game::FALLING,
            ghost: Game::GHOST,
            width: Rules::MODERN.width,
            height: Rules::MODERN.height(),
            sky_rows: Rules::MODERN.sky_rows,
        },
        ladder: LADDER.into(),
        set_lengths: FIRST_TO.into(),
        rejections: Rejection::ALL.into(),
        puzzle_rows: (0..=Rules::MODERN.rows.into()).map(well_rows).collect(),
        most_stars: MOST_STARS,
        round: RoundFacts {
            version: crate::room::version(),
            modes: MODES.into(),
            teams: TEAMS.into(),
            handicaps: HANDICAPS.into(),
            usual: Terms::default(),
        },
        garbage_delay: MATCH_GARBAGE_DELAY,
    })
}
