//! What the engine offers: modes, their choices, rules, handling and default keys. The build writes it to a
//! file, so that the page has it before any wasm has loaded and keeps no such list of its own. It is exported
//! by the bot's module, which keeps it out of the first download. `www/types/catalog.d.ts` has its types.

use wasm_bindgen::prelude::*;

use crate::engine::bindings::DEFAULT_BINDINGS;
use crate::engine::handling::Handling;
use crate::engine::input::Action;
use crate::engine::kicks::Rotation;
use crate::engine::mode::{LADDER, Lines, Mode};
use crate::engine::puzzle::GoalKind;
use crate::engine::rules::MATCH_GARBAGE_DELAY;
use crate::engine::rules::table::Rule;
use crate::replay::json::Json;
use crate::replay::referee::MAX_SEATS;

/// The catalog, as JSON.
#[wasm_bindgen]
pub fn catalog() -> String {
    let mut json = Json::default();
    json.object("").object("modes");
    Mode::ALL.iter().for_each(|&each| mode(&mut json, each));
    json.end_object().object("rules");
    for rule in Rule::ALL {
        json.object(rule.name);
        if let Some(range) = &rule.numbers {
            json.number("min", range.start()).number("max", range.end());
        }
        texts(&mut json, "words", rule.words).end_object();
    }
    json.end_object().object("goals");
    for kind in GoalKind::ALL {
        json.number(kind.name(), kind.most().unwrap_or(0));
    }
    json.end_object().object("handling");
    for ((name, min, max), usual) in Handling::RANGES.into_iter().zip(Handling::default().numbers()) {
        json.object(name)
            .number("min", min)
            .number("max", max)
            .number("usual", usual.unwrap_or(0))
            .end_object();
    }
    json.end_object().object("keys");
    for binding in &DEFAULT_BINDINGS {
        texts(&mut json, binding.command, binding.keys);
    }
    json.end_object().object("pad");
    for binding in &DEFAULT_BINDINGS {
        numbers(&mut json, binding.command, binding.buttons.iter().map(|&button| button.into()));
    }
    json.end_object().number("maxSeats", MAX_SEATS).number("garbageDelay", MATCH_GARBAGE_DELAY);
    texts(&mut json, "actions", Action::NAMES);
    texts(&mut json, "rotations", Rotation::NAMES).end_object();
    json.0
}

fn mode(json: &mut Json, mode: Mode) {
    json.object(mode.name()).flag("dated", mode.is_dated()).flag("classic", mode.preset().classic);
    if mode.preset().runs_out {
        json.flag("needsGoal", true);
    }
    json.array("choices");
    if let Some(levels) = mode.start_levels() {
        json.object("").text("option", "level").number("usual", levels.start());
        numbers(json, "values", levels).end_object();
    }
    if let Ok(Some(usual)) = mode.lines(None) {
        json.object("").text("option", "lines").number("usual", usual).array("values");
        for length in mode.lengths() {
            match length {
                Lines::Count(count) => json.number("", count),
                Lines::Endless => json.text("", &length.to_string()),
            };
        }
        json.end_array().end_object();
    }
    if let Some(strengths) = mode.opponents() {
        json.object("").text("option", "opponent").number("usual", strengths.start());
        numbers(json, "values", LADDER.into_iter()).end_object();
    }
    json.end_array().end_object();
}

fn texts<'a>(json: &'a mut Json, key: &str, texts: &[&str]) -> &'a mut Json {
    texts.iter().fold(json.array(key), |json, text| json.text("", text)).end_array()
}

fn numbers<'a>(json: &'a mut Json, key: &str, numbers: impl Iterator<Item = u32>) -> &'a mut Json {
    numbers.fold(json.array(key), |json, number| json.number("", number)).end_array()
}
