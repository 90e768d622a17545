//! The answers of `crate::progress`, for the element. `www/types/module.d.ts` has their types.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;

use super::game::Game;
use super::read;
use crate::engine::error::Error;
use crate::progress::advice::Advice;
use crate::progress::best::Outcome;
use crate::progress::failure::Failure;
use crate::progress::tries::{Step, Tries};
use crate::replay::json::Json;

/// Stored entries may be damaged, so a field that is missing counts as zero or false.
fn field(object: &JsValue, name: &str) -> JsValue {
    if object.is_object() {
        Reflect::get(object, &name.into()).unwrap_or_default()
    } else {
        JsValue::UNDEFINED
    }
}

fn number(object: &JsValue, name: &str) -> f64 {
    field(object, name).as_f64().unwrap_or_default()
}

fn outcome(record: &JsValue) -> Outcome {
    Outcome {
        ranked: field(record, "ranked").is_truthy(),
        won: field(record, "status") == "won",
        score: number(record, "score") as u64,
        lines: number(record, "lines") as u32,
        time: number(record, "time") as u32,
    }
}

/// Compares a record with the best so far, if there is one. Both are of games with these options.
#[wasm_bindgen(js_name = compareWithBest)]
pub fn compare_with_best(options: &JsValue, record: &JsValue, best: &JsValue) -> Result<JsValue, Error> {
    let rules = read::options(options)?.resolve()?.rules;
    let found = outcome(record).compare(best.is_object().then(|| outcome(best)), &rules);
    let mut json = Json::default();
    json.object("").flag("counts", found.counts).flag("isBest", found.is_best);
    json.flag("isNews", found.is_news).flag("isTriumph", found.is_triumph).end_object();
    Ok(json.into())
}

/// The steps of a try that a puzzle's game has taken so far.
#[wasm_bindgen(js_name = stepsTaken)]
pub fn steps_taken(game: &Game) -> js_sys::Array {
    Step::taken_in(&game.engine()).iter().map(|step| JsValue::from(step.name())).collect()
}

/// A puzzle's tries after one more step, and what they come to.
#[wasm_bindgen(js_name = triesAfter)]
pub fn tries_after(tries: &JsValue, step: &str) -> Result<JsValue, Error> {
    let step = Step::from_name(step).ok_or_else(|| Error::invalid("a try has no such step"))?;
    let [helped, solved] = ["helped", "solved"].map(|name| field(tries, name).is_truthy());
    let after = Tries { misses: number(tries, "misses") as u32, helped, solved }.after(step);
    let mut json = Json::default();
    json.object("").object("tries").number("misses", after.misses).flag("helped", after.helped);
    json.flag("solved", after.solved).end_object();
    json.flag("isClean", after.is_clean()).number("starsWon", after.stars_won()).end_object();
    Ok(json.into())
}

/// Why a puzzle was lost, if it was.
#[wasm_bindgen(js_name = puzzleFailure)]
pub fn puzzle_failure(game: &Game) -> Option<String> {
    Failure::of(&game.engine()).map(|failure| failure.name().into())
}

/// What would most help the player of a finished game, if anything would.
#[wasm_bindgen(js_name = adviceFor)]
pub fn advice_for(game: &Game, by_keys: bool) -> Option<String> {
    Advice::of(&game.engine(), by_keys).map(|advice| advice.name().into())
}
