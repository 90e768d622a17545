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
