//! What only the element needs. `fourfall/engine` doesn't export these, so they are free to change.
//! `www/types/module.d.ts` has their types.

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{read, report, with};
use crate::engine::error::Error;
use crate::engine::input::Input;
use crate::engine::options::Setup;
use crate::engine::ranking::Rank;
use crate::replay::json::Json;

/// The journal from `offset` on: a save appends these.
#[wasm_bindgen(js_name = journalFrom)]
pub fn journal_from(game: &Game, offset: usize) -> Vec<u8> {
    game.recorder.borrow().writer.bytes.get(offset..).unwrap_or_default().to_vec()
}

/// Options for a zen game that starts where this one stands.
#[wasm_bindgen]
pub fn practice(game: &Game) -> JsValue {
    report::options(&game.engine().practice())
}

/// What some options come to, with no game made: their canonical form, their rules, the games that they
/// compete with and by what, and the rule, if any, that the bot can't play. Throws as `new Game` does.
#[wasm_bindgen]
pub fn resolve(options: &JsValue) -> Result<JsValue, Error> {
    let Setup { options, rules, .. } = read::options(options)?.resolve()?;
    let mut json = Json::default();
    json.object("").options("options", &options);
    json.text("variant", &options.variant()).flag("custom", options.is_custom());
    if let Some(rank) = rules.rank {
        let (figure, lowest) = rank.figure();
        json.object("rank").text("figure", figure).flag("lowest", lowest);
        json.flag("needsWin", rank.needs_win()).flag("countsWins", rank == Rank::Wins).end_object();
    }
    if let Some(rule) = rules.beyond_bot() {
        json.text("beyondBot", rule);
    }
    json.end_object();
    Ok(with(json.into(), "rules", report::rules(&rules)))
}

/// Whether the game, as played so far, competes with the others of its variant.
#[wasm_bindgen(js_name = canBeBest)]
pub fn can_be_best(game: &Game) -> bool {
    game.engine().can_be_best()
}

/// What `verify` would give as `ranked`, with no need to play the replay.
#[wasm_bindgen(js_name = isRanked)]
pub fn is_ranked(game: &Game) -> bool {
    game.engine().is_ranked()
}

/// The action that a key bound to `action` has in this game's rule set.
#[wasm_bindgen]
pub fn adapt(game: &Game, action: &JsValue) -> Result<JsValue, Error> {
    Ok(game.engine().rules.adapt(read::action(action)?).name().into())
}

/// Records that the game is played with help.
#[wasm_bindgen(js_name = markHint)]
pub fn mark_hint(game: &Game, time: &JsValue) -> Result<(), Error> {
    game.input(Input::Hint, time).map(drop)
}

/// What is left of the goal: lines, garbage rows or ms.
#[wasm_bindgen]
pub fn remaining(game: &Game) -> Option<u32> {
    game.engine().progress().map(|(done, goal)| goal.saturating_sub(done))
}

/// What the live figures are worked out from: pieces locked (undone ones included), keys, finesse faults, rows
/// of attack, and back-to-back bonuses in a row.
#[wasm_bindgen]
pub fn counts(game: &Game) -> Vec<u32> {
    let game = game.engine();
    let (effort, tally) = (&game.effort, &game.position.tally);
    vec![effort.locks, effort.keys, effort.faults, tally.attack, tally.chain]
}

/// The garbage that waits, oldest first: each attack's rows, then the time from which it may rise.
#[wasm_bindgen(js_name = waitingAttacks)]
pub fn waiting_attacks(game: &Game) -> Vec<u32> {
    let mut numbers = Vec::new();
    for (rows, due) in game.engine().incoming.attacks() {
        numbers.extend([rows.into(), (due / 1000) as u32]);
    }
    numbers
}

/// What each medal takes in such a game, if it has medals.
#[wasm_bindgen]
pub fn medals(options: &JsValue) -> Result<JsValue, Error> {
    let Some(medals) = read::options(options)?.resolve()?.medals() else { return Ok(JsValue::UNDEFINED) };
    let mut json = Json::default();
    json.object("").text("figure", medals.figure.name()).array("steps");
    for step in medals.steps {
        json.number("", step);
    }
    json.end_array().end_object();
    Ok(json.into())
}

/// Every place where the piece in play can lock, the tidiest first, with the taps that take it there.
#[wasm_bindgen]
pub fn placements(game: &Game) -> JsValue {
    report::placements(&game.engine()).into()
}

/// The fewest keys that lock a piece on four cells, each a column and a row of the cell buffer.
#[wasm_bindgen]
pub fn directions(game: &Game, cells: &[i8]) -> JsValue {
    let game = game.engine();
    let cells =
        <[_; 4]>::try_from(cells.as_chunks().0).ok().map(|cells| cells.map(|[x, y]| game.on_screen((x, y))));
    let Some(found) = cells.and_then(|cells| game.directions(cells)) else { return JsValue::UNDEFINED };
    let mut json = Json::default();
    json.object("").keys(found.hold, &found.steps).end_object();
    json.into()
}

/// When each of the first hundred lines was cleared.
#[wasm_bindgen]
pub fn splits(game: &Game) -> Vec<u32> {
    game.engine().effort.splits().to_vec()
}

/// Whether the stack, with the garbage that waits, is near the top.
#[wasm_bindgen(js_name = inDanger)]
pub fn in_danger(game: &Game) -> bool {
    game.engine().in_danger()
}

/// A bit for each action that is held down.
#[wasm_bindgen(js_name = keysDown)]
pub fn keys_down(game: &Game) -> u8 {
    game.engine().keys.down.0
}

/// When the game next does something by itself, so that the page can leave it alone until then.
#[wasm_bindgen(js_name = nextDue)]
pub fn next_due(game: &Game) -> Option<u32> {
    game.recorder.borrow().contest.next_due()
}
