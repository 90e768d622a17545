//! What `fourfall/coach` exports. Each call blocks until it has its answer.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{self, to_js};
use crate::bot::job::Job;
use crate::coach::history::Reading;
use crate::coach::report::moves::{Chance, Hint};
use crate::coach::report::review::Review;
use crate::coach::{self, Style};
use crate::data::options::Board;
use crate::engine::error::Error;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct ReviewOptions {
    /// What the player is after. With `auto`, the coach tells that from the game.
    #[tsify(type = "Style | 'auto'")]
    style: Option<String>,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct HintOptions {
    /// As in a review.
    #[tsify(type = "Style | 'auto'")]
    style: Option<String>,
    /// The hint goes for any all clear in sight.
    all_clear: bool,
}

/// A board, and the queues to try on it.
#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Query {
    /// Drawn, a fumen, or the text of a field file of solution-finder's. Empty if absent.
    #[tsify(optional, type = "string | string[]")]
    board: Option<Board>,
    /// One queue, or a pattern such as `I,*p4` or `[OSZ]p2,T`.
    queues: String,
    /// 1 to 6. If absent, it is the height that the board states, or else 4.
    #[tsify(optional)]
    lines: Option<u32>,
    /// Whether the hold may be used. True if absent.
    #[tsify(optional)]
    hold: Option<bool>,
    #[serde(default)]
    half_turns: bool,
}

fn read_style(name: Option<String>) -> Result<Option<Style>, Error> {
    name.map_or(Ok(None), |name| Style::read(&name))
}

/// Judges each of the player's moves.
#[wasm_bindgen]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] replay: &JsValue,
    options: Option<Ts<ReviewOptions>>,
) -> Result<Ts<Review>, Error> {
    let ReviewOptions { style } = convert::trailing_object("options", options)?;
    let findings = coach::review::Review::new(&convert::replay(replay)?, read_style(style)?)?.finish()?;
    Ok(to_js(&Review::from(&findings)))
}

/// The best move for the piece in play, or `null` once the game has ended. It knows nothing of a puzzle's goal.
#[wasm_bindgen(unchecked_return_type = "Hint | null")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] replay: &JsValue,
    options: Option<Ts<HintOptions>>,
) -> Result<JsValue, Error> {
    let HintOptions { style, all_clear } = convert::trailing_object("options", options)?;
    let found = Reading::new(&convert::replay(replay)?)?.finish()?.hint(read_style(style)?, all_clear);
    Ok(found.map_or(JsValue::NULL, |hint| to_js(&Hint::from(hint)).into()))
}

/// Counts the queues that clear a board.
#[wasm_bindgen]
pub fn solve(query: Ts<Query>) -> Result<Ts<Chance>, Error> {
    let Query { board, queues, lines, hold, half_turns } = convert::object("query", query)?;
    let (board, hold) = (board.map(Board::text).unwrap_or_default(), hold.unwrap_or(true));
    Ok(to_js(&coach::Query { board: &board, queues: &queues, lines, hold, half_turns }.solve()?.into()))
}

/// Counts the sequences of placements for a queue, so that a benchmark can time the generator.
#[wasm_bindgen]
pub fn perft(queue: &str) -> Result<f64, Error> {
    Ok(crate::bot::perft(queue)? as f64)
}
