//! The JavaScript boundary: it converts and forwards, and decides nothing.

#[cfg(feature = "bot")]
mod bot;
#[cfg(feature = "bot")]
mod catalog;
#[cfg(feature = "js")]
mod game;
#[cfg(feature = "js")]
pub mod page;
#[cfg(feature = "js")]
mod progress;
#[cfg(feature = "js")]
mod read;
#[cfg(feature = "reader")]
mod reader;
#[cfg(feature = "js")]
mod report;
#[cfg(feature = "js")]
mod rivals;
#[cfg(feature = "js")]
pub mod stored;

#[cfg(feature = "js")]
pub use game::{Game, verify};
use wasm_bindgen::prelude::*;

use crate::engine::error::Error;
use crate::replay::json::Json;

/// Smaller than std's own. A program that asks for `std` keeps the choice of allocator.
#[cfg(all(any(feature = "lean", feature = "reader"), not(feature = "std")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Makes a panic say why on the console. The loader calls it, so that a Rust program which depends on the
/// crate keeps its own hook.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    console_error_panic_hook::set_once();
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(error.message());
        _ = js_sys::Reflect::set(&thrown, &"code".into(), &error.kind().name().into());
        thrown.into()
    }
}

impl From<Json> for JsValue {
    fn from(json: Json) -> Self {
        js_sys::JSON::parse(&json.0).unwrap_throw()
    }
}

/// Sets a property, for what [`Json`] can't hold: it has whole numbers only.
#[cfg(any(feature = "js", feature = "reader"))]
fn with(object: JsValue, name: &str, value: JsValue) -> JsValue {
    _ = js_sys::Reflect::set(&object, &name.into(), &value);
    object
}
