//! What is found in text that a player or a host has given.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::paste::{self, Found};

/// A replay's bytes, options as text, the limit that a fumen's pages are past, or `foreign` for what is another program's.
#[wasm_bindgen(js_name = findInText, unchecked_return_type = "Uint8Array | Record<string, string> | number | 'foreign' | undefined")]
pub fn find_in_text(input: &[u8]) -> JsValue {
    match paste::find(input) {
        Some(Found::Replay(bytes)) => Uint8Array::from(&bytes[..]).into(),
        Some(Found::Fields(fields)) => {
            let object = js_sys::Object::new();
            for (name, value) in fields {
                _ = js_sys::Reflect::set(&object, &name.into(), &value.into());
            }
            object.into()
        }
        Some(Found::TooManyPages(limit)) => limit.into(),
        Some(Found::Foreign) => "foreign".into(),
        None => JsValue::UNDEFINED,
    }
}

/// The piece at which the link in a text opens its replay.
#[wasm_bindgen(js_name = findPiece)]
pub fn find_piece(input: &[u8]) -> Option<u32> {
    paste::find_piece(input)
}

/// The replays in a text, and the texts before, between and after their codes.
#[wasm_bindgen(js_name = findReplays, unchecked_return_type = "[replays: Uint8Array[], texts: string[]]")]
pub fn find_replays(input: &[u8]) -> js_sys::Array {
    let (replays, texts) = paste::find_all(input);
    let replays: js_sys::Array = replays.iter().map(|replay| Uint8Array::from(&replay[..])).collect();
    let texts: js_sys::Array = texts.into_iter().map(JsValue::from).collect();
    js_sys::Array::of2(&replays, &texts)
}
