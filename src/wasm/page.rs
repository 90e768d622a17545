//! What only the page asks of a game. `fourfall/engine` doesn't export these, so they are free to change.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, all_to_js, to_js};
use super::game::{Game, read_action};
use super::views::Preview;
use crate::data::Key;
use crate::data::options::ResolvedOptions;
use crate::engine::error::Error;
use crate::engine::input::{Action, Input};

/// The journal from `offset` on. A save appends these.
#[wasm_bindgen(js_name = journalFrom)]
pub fn journal_from(game: &Game, offset: usize) -> Vec<u8> {
    game.recorder.borrow().writer.bytes.get(offset..).unwrap_or_default().to_vec()
}

/// Options for a zen game that starts where this one stands.
#[wasm_bindgen]
pub fn practice(game: &Game) -> Ts<ResolvedOptions> {
    to_js(&(&game.engine().practice()).into())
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

/// The action that a key bound to `action` has under this game's rules.
#[wasm_bindgen]
pub fn adapt(game: &Game, action: Ts<Action>) -> Result<Ts<Action>, Error> {
    Ok(Ts::new_unchecked(game.engine().rules.adapt(read_action(action)?).name().into()))
}

/// Records that the game is played with help.
#[wasm_bindgen(js_name = markHint)]
pub fn mark_hint(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
) -> Result<(), Error> {
    game.input(Input::Hint, time).map(drop)
}

/// What is left of the goal: lines, garbage rows or ms.
#[wasm_bindgen]
pub fn remaining(game: &Game) -> Option<u32> {
    game.engine().progress().map(|(done, goal)| goal.saturating_sub(done))
}

/// The figures that are shown during play. Pieces that were undone count too.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LiveFigures {
    pieces_per_second: f64,
    attack_per_minute: f64,
    attack_per_piece: f64,
    keys_per_piece: f64,
    faults: u32,
    /// Back-to-back bonuses in a row.
    chain: u32,
    /// The rows that ending that run would send.
    charge: u8,
    /// Garbage rows cleared in a dig.
    dug: u32,
}

/// The game's figures as they stand.
#[wasm_bindgen(js_name = liveFigures)]
pub fn live_figures(game: &Game) -> Ts<LiveFigures> {
    let game = game.engine();
    let (effort, tally) = (&game.effort, &game.position.tally);
    to_js(&LiveFigures {
        pieces_per_second: effort.pieces_per_second(game.time()),
        attack_per_minute: tally.attack_per_minute(game.time()),
        attack_per_piece: f64::from(tally.attack) / f64::from(tally.pieces.max(1)),
        keys_per_piece: effort.keys_per_piece(),
        faults: effort.faults,
        chain: tally.chain,
        charge: game.rules.attack.charge(game.position.streak.chain),
        dug: game.dug(),
    })
}

/// Garbage that is yet to rise.
#[derive(Serialize, Tsify)]
pub struct WaitingAttack {
    rows: u8,
    /// The time from which it may rise.
    due: u32,
}

/// The attacks that wait, oldest first.
#[wasm_bindgen(js_name = waitingAttacks)]
pub fn waiting_attacks(game: &Game) -> Vec<Ts<WaitingAttack>> {
    all_to_js(
        game.engine().incoming.attacks().map(|(rows, due)| WaitingAttack { rows, due: (due / 1000) as u32 }),
    )
}

/// A place for the piece in play, with the taps that take it there.
#[derive(Serialize, Tsify)]
pub struct TapRoute {
    place: Preview,
    taps: Vec<Action>,
}

/// A route to each place where the piece in play can lock, the tidiest first.
#[wasm_bindgen(js_name = tapRoutes)]
pub fn tap_routes(game: &Game) -> Vec<Ts<TapRoute>> {
    let game = game.engine();
    let place = |piece, cells| Preview::of(piece, cells, game.on_screen((0, 0)));
    all_to_js(
        game.tap_routes()
            .into_iter()
            .map(|route| TapRoute { place: place(route.piece, route.cells), taps: route.taps }),
    )
}

/// Four cells, each a column and a row of the cell buffer.
#[derive(Deserialize, Tsify)]
#[tsify(type = "readonly (readonly number[])[]")]
pub struct FourCells([(i8, i8); 4]);

/// The fewest keys that lock a piece on some cells. There are none if no keys do.
#[wasm_bindgen]
pub fn directions(game: &Game, cells: Ts<FourCells>) -> Vec<Ts<Key>> {
    let game = game.engine();
    let cells =
        convert::plain("cells", cells).ok().map(|FourCells(cells)| cells.map(|cell| game.on_screen(cell)));
    let found = cells.and_then(|cells| game.directions(cells));
    all_to_js(found.map(|found| Key::all(found.hold, &found.steps)).unwrap_or_default())
}

/// Whether the stack, with the garbage that waits, is near the top.
#[wasm_bindgen(js_name = inDanger)]
pub fn in_danger(game: &Game) -> bool {
    game.engine().in_danger()
}

/// The actions whose keys are held down.
#[wasm_bindgen(js_name = keysDown)]
pub fn keys_down(game: &Game) -> Vec<Ts<Action>> {
    let down = game.engine().keys.down;
    all_to_js(Action::ALL.iter().copied().filter(|&action| down.contains(action)))
}

/// When the game next does something by itself, so that the page can leave it alone until then.
#[wasm_bindgen(js_name = nextDue)]
pub fn next_due(game: &Game) -> Option<u32> {
    game.recorder.borrow().contest.next_due()
}
