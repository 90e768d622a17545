//! The module that reads pasted text. It is apart from the engine's, which handling text would make half as large again.

use wasm_bindgen::prelude::*;

use super::with;
use crate::paste::{self, Found};

/// A replay's bytes, an object of options as text, or nothing.
#[wasm_bindgen]
pub fn find(input: &[u8]) -> JsValue {
    match paste::find(input) {
        Some(Found::Replay(bytes)) => js_sys::Uint8Array::from(&bytes[..]).into(),
        Some(Found::Fields(fields)) => fields
            .into_iter()
            .fold(js_sys::Object::new().into(), |object, (name, value)| with(object, name, value.into())),
        None => JsValue::UNDEFINED,
    }
}

/// Each replay in a text, as `{ before, replay }`.
#[wasm_bindgen(js_name = findAll)]
pub fn find_all(input: &[u8]) -> js_sys::Array {
    let entry = |(before, replay): (String, Vec<u8>)| {
        let entry = with(js_sys::Object::new().into(), "before", before.into());
        with(entry, "replay", js_sys::Uint8Array::from(&replay[..]).into())
    };
    paste::find_all(input).into_iter().map(entry).collect()
}
