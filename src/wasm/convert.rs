//! Values on their way in from JavaScript, and out to it.

use js_sys::{JSON, Reflect, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::data;
use crate::engine::error::Error;
use crate::replay::envelope::MAX_BYTES;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue, replacer: &dyn Fn(JsValue, JsValue) -> JsValue)
    -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(error.message());
        _ = Reflect::set(&thrown, &"code".into(), &error.kind().name().into());
        thrown.into()
    }
}

pub(super) fn to_js<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    Ts::new_unchecked(JSON::parse(&data::to_json(value)).unwrap_throw())
}

pub(super) fn all_to_js<T: Serialize + Tsify>(values: impl IntoIterator<Item = T>) -> Vec<Ts<T>> {
    values.into_iter().map(|value| to_js(&value)).collect()
}

/// JSON would drop a function or write NaN as null, and both would pass for a missing option. As text, they are
/// refused by name. A string goes the same way, which mends half of a surrogate pair.
fn replace(_: JsValue, value: JsValue) -> JsValue {
    let is_json = value.is_object() || value.is_null_or_undefined() || value.as_bool().is_some();
    if is_json || value.as_f64().is_some_and(f64::is_finite) { value } else { to_text(&value).into() }
}

pub(super) fn json(value: &JsValue) -> Value {
    let parse = |text: JsValue| text.as_string().map_or(Some(Value::Null), |text| text.parse().ok());
    stringify(value, &replace).ok().and_then(parse).unwrap_or_else(|| "a value with no end".into())
}

/// Reads an object that a caller wrote. `name` is what a refusal calls it.
pub(super) fn object<T: DeserializeOwned + Tsify>(name: &str, given: Ts<T>) -> Result<T, Error> {
    data::read_object(name, &json(&given.into()))
}

pub(super) fn optional_object<T: DeserializeOwned + Tsify + Default>(
    name: &str,
    given: Option<Ts<T>>,
) -> Result<T, Error> {
    given.map_or_else(|| Ok(T::default()), |given| object(name, given))
}

/// Reads a function's last argument. Used as a callback, the function is passed an index or a key in its place.
pub(super) fn trailing_object<T: DeserializeOwned + Tsify + Default>(
    name: &str,
    given: Option<Ts<T>>,
) -> Result<T, Error> {
    optional_object(name, given.filter(|given| given.js_value().is_object()))
}

/// Reads a value that isn't an object.
pub(super) fn plain<T: DeserializeOwned + Tsify>(name: &str, given: Ts<T>) -> Result<T, Error> {
    data::read(name, &json(&given.into()))
}

/// Reads an entry that was stored, and may be damaged or missing.
pub(super) fn stored<T: DeserializeOwned + Tsify + Default>(given: Option<Ts<T>>) -> T {
    given.map(|given| data::read_stored(&json(&given.into()))).unwrap_or_default()
}

pub(super) fn all_stored<T: DeserializeOwned + Tsify + Default>(given: Vec<Ts<T>>) -> Vec<T> {
    given.into_iter().map(Some).map(stored).collect()
}

pub(super) fn time(given: &JsValue) -> Result<i64, Error> {
    let time = given.as_f64().filter(|time| time.is_finite() && *time <= u32::MAX.into());
    let expected = "a finite number of ms on the game's clock, at most 4294967295";
    time.map(|time| time.floor() as i64).ok_or_else(|| data::wrong("time", expected, &json(given)))
}

pub(super) fn replay(given: &JsValue) -> Result<Vec<u8>, Error> {
    bytes("a replay", given, MAX_BYTES)
}

pub(super) fn bytes(name: &str, given: &JsValue, limit: usize) -> Result<Vec<u8>, Error> {
    // `instanceof` would fail for an array from another frame.
    if !given.is_object() || !Reflect::has(given, &"byteLength".into()).unwrap_or(false) {
        return Err(data::wrong(name, "a Uint8Array or an ArrayBuffer", &json(&given.js_typeof())));
    }
    // One byte past the limit is enough to refuse it.
    Ok(Uint8Array::new(given).subarray(0, limit as u32 + 1).to_vec())
}
