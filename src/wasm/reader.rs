//! The module that reads pasted text. It is apart from the engine's, which handling text would make half as large again.

use js_sys::{Array, Object, Uint8Array};
use wasm_bindgen::prelude::*;

use super::with;
use crate::paste::{self, Found};

/// A replay's bytes, an object of options as text, the limit that a fumen's pages are past, or nothing.
#[wasm_bindgen]
pub fn find(input: &[u8]) -> JsValue {
    match paste::find(input) {
        Some(Found::Replay(bytes)) => Uint8Array::from(&bytes[..]).into(),
        Some(Found::Fields(fields)) => fields
            .into_iter()
            .fold(Object::new().into(), |object, (name, value)| with(object, name, value.into())),
        Some(Found::TooManyPages(limit)) => limit.into(),
        None => JsValue::UNDEFINED,
    }
}

/// The `replays` in a text, and the `texts` before, between and after their codes.
#[wasm_bindgen(js_name = findAll)]
pub fn find_all(input: &[u8]) -> JsValue {
    let (replays, texts) = paste::find_all(input);
    let replays: Array = replays.iter().map(|replay| Uint8Array::from(&replay[..])).collect();
    let texts: Array = texts.into_iter().map(JsValue::from).collect();
    with(with(Object::new().into(), "replays", replays.into()), "texts", texts.into())
}
