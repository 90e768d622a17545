//! The importer's module: other programs' files, for the page and for `fourfall/coach`.

use js_sys::{Array, Reflect, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, to_js};
use crate::engine::error::Error;
use crate::import::brought::Brought;
use crate::import::{MAX_BYTES, import};

/// Reads a TETR.IO replay (`.ttr` or `.ttrm`) or a Jstris code, and gives each game in it as one of our replays.
#[wasm_bindgen(js_name = importReplay, unchecked_return_type = "Import")]
pub fn import_replay(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: &JsValue,
) -> Result<JsValue, Error> {
    let bytes = match file.as_string() {
        Some(text) => text.into_bytes(),
        None => convert::bytes("file", file, MAX_BYTES)?,
    };
    let import = import(&bytes)?;
    // Values cross as JSON, which has no bytes.
    let answer = JsValue::from(to_js(&import));
    let games: Array = Reflect::get(&answer, &"games".into()).unwrap_throw().into();
    for (shown, game) in games.iter().zip(&import.games) {
        Reflect::set(&shown, &"replay".into(), &Uint8Array::from(&game.replay[..])).unwrap_throw();
    }
    Ok(answer)
}

/// What is in a file that a player has brought to the page. This is not a stable interface.
#[wasm_bindgen(js_name = readBrought)]
pub fn read_brought(file: &[u8]) -> Ts<Brought> {
    to_js(&Brought::read(file))
}
