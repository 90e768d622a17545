//! JavaScript values into the engine's types.

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::engine::error::Error;
use crate::engine::handling::{Handling, SoftDrop};
use crate::engine::input::Action;
use crate::engine::kicks::Rotation;
use crate::engine::mode::{Lines, Mode};
use crate::engine::options::{Carry, Options};
use crate::engine::piece::Piece;
use crate::engine::rules::Overrides;
use crate::engine::rules::table::{Rule, Value};
use crate::replay::envelope::MAX_BYTES;
use crate::replay::verdict::Limits;

const MAX_SHOWN: usize = 40;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn to_text(value: &JsValue) -> Result<String, JsValue>;
}

fn show(value: &JsValue) -> String {
    // JSON shows strings and objects best, but would write NaN as null.
    let json =
        JSON::stringify(value).ok().and_then(|text| text.as_string()).filter(|_| value.as_f64().is_none());
    clipped(&json.or_else(|| to_text(value).ok()).unwrap_or_default())
}

/// As much of a value as a message repeats.
fn clipped(text: &str) -> String {
    text.chars().take(MAX_SHOWN).chain(text.chars().nth(MAX_SHOWN).map(|_| '…')).collect()
}

fn wrong(name: &str, expected: &str, value: &JsValue) -> Error {
    Error::invalid(format!("{name} must be {expected}, not {}", show(value)))
}

fn whole_up_to(name: &str, value: &JsValue, max: f64, expected: &str) -> Result<u64, Error> {
    let number = value.as_f64().filter(|number| (0.0..=max).contains(number) && number.fract() == 0.0);
    number.map(|number| number as u64).ok_or_else(|| wrong(name, expected, value))
}

pub(super) fn whole(name: &str, value: &JsValue) -> Result<u32, Error> {
    Ok(whole_up_to(name, value, u32::MAX.into(), "a whole number, not negative and within 32 bits")? as u32)
}

fn text(name: &str, value: &JsValue) -> Result<String, Error> {
    value.as_string().ok_or_else(|| wrong(name, "a string", value))
}

/// The index of `value` among `names`.
fn choice(name: &str, value: &JsValue, names: &[&str]) -> Result<usize, Error> {
    let given = value.as_string().unwrap_or_default();
    let found = names.iter().position(|name| *name == given);
    let listed =
        || names[1..].iter().fold(format!("one of {}", names[0]), |list, name| format!("{list}, {name}"));
    found.ok_or_else(|| wrong(name, &listed(), value))
}

fn is_word(value: &JsValue, word: &str) -> bool {
    value.as_string().as_deref() == Some(word)
}

/// An object's properties; one that is null counts as missing.
fn properties(name: &str, object: &JsValue) -> Result<Vec<(String, JsValue)>, Error> {
    let mut found = Vec::new();
    if object.is_null_or_undefined() {
        return Ok(found);
    }
    if !object.is_object() || Array::is_array(object) {
        return Err(wrong(name, "an object", object));
    }
    for key in Object::keys(object.unchecked_ref::<Object>()).iter() {
        let value = Reflect::get(object, &key).unwrap_or_default();
        if !value.is_null_or_undefined() {
            found.push((text(name, &key)?, value));
        }
    }
    Ok(found)
}

fn unknown(key: &str, name: &str) -> Error {
    Error::invalid(format!("unknown option \"{}\" in {name}", clipped(key)))
}

pub(super) fn action(value: &JsValue) -> Result<Action, Error> {
    Ok(Action::ALL[choice("action", value, Action::NAMES)?])
}

pub(super) fn time(value: &JsValue) -> Result<i64, Error> {
    let time = value.as_f64().filter(|time| time.is_finite() && *time <= u32::MAX.into());
    let expected = "a finite number of ms on the game's clock, at most 4294967295";
    time.map(|time| time.floor() as i64).ok_or_else(|| wrong("time", expected, value))
}

pub(super) fn bytes(value: &JsValue) -> Result<Vec<u8>, Error> {
    // By tag, since `instanceof` fails for an array from another frame.
    if !value.is_object() || !Reflect::has(value, &"byteLength".into()).unwrap_or(false) {
        return Err(wrong("a replay", "a Uint8Array or an ArrayBuffer", &value.js_typeof()));
    }
    // One byte past the limit is enough to refuse it.
    Ok(Uint8Array::new(value).subarray(0, MAX_BYTES as u32 + 1).to_vec())
}

pub(super) fn limits(value: &JsValue) -> Result<Limits, Error> {
    let mut limits = Limits::default();
    // As a callback, `verify` may be passed an index or a key here.
    if !value.is_object() {
        return Ok(limits);
    }
    for (key, value) in &properties("limits", value)? {
        match key.as_str() {
            "bytes" => limits.bytes = whole(key, value)?,
            "time" => limits.time = whole(key, value)?,
            _ => return Err(unknown(key, "limits")),
        }
    }
    Ok(limits)
}

/// `base` with the given fields changed.
pub(super) fn handling(value: &JsValue, mut base: Handling) -> Result<Handling, Error> {
    for (key, value) in &properties("handling", value)? {
        match key.as_str() {
            "das" => base.das = whole(key, value)?,
            "arr" => base.arr = whole(key, value)?,
            "dcd" => base.dcd = whole(key, value)?,
            "guard" => base.guard = whole(key, value)?,
            "sdf" if is_word(value, "instant") => base.sdf = SoftDrop::Instant,
            "sdf" => {
                let factor =
                    whole(key, value).map_err(|_| wrong(key, "from 1 to 40, or \"instant\"", value))?;
                base.sdf = SoftDrop::Factor(factor);
            }
            _ => return Err(unknown(key, "handling")),
        }
    }
    Ok(base)
}

fn carry(value: &JsValue) -> Result<Carry, Error> {
    let mut carry = Carry::default();
    for (key, value) in &properties("carry", value)? {
        match key.as_str() {
            "score" => {
                carry.score = whole_up_to(key, value, js_sys::Number::MAX_SAFE_INTEGER, "a whole number")?
            }
            "lines" => carry.lines = whole(key, value)?,
            "pieces" => carry.pieces = whole(key, value)?,
            "combo" => carry.combo = whole(key, value)?,
            "backToBack" => carry.back_to_back = value.is_truthy(),
            _ => return Err(unknown(key, "carry")),
        }
    }
    Ok(carry)
}

#[cfg_attr(split, unsafe(export_name = "later_overrides"), inline(never))]
fn overrides(rules: &[(String, JsValue)]) -> Result<Overrides, Error> {
    let mut overrides = Overrides::default();
    for (key, given) in rules {
        let rule = Rule::named(key).ok_or_else(|| unknown(key, "rules"))?;
        let word = rule.words.iter().position(|word| is_word(given, word)).map(Value::Word);
        let value =
            word.or(given.as_bool().map(Value::Flag)).or_else(|| whole(key, given).ok().map(Value::Number));
        let value = value.filter(|&value| rule.allows(value)).ok_or_else(|| rule.refusal(&show(given)))?;
        overrides.set(rule, Some(value));
    }
    Ok(overrides)
}

fn board(value: &JsValue) -> Result<String, Error> {
    if !Array::is_array(value) {
        return value.as_string().ok_or_else(|| wrong("board", "a string or an array of strings", value));
    }
    let mut rows = String::new();
    for row in value.unchecked_ref::<Array>().iter() {
        rows.push_str(&text("a board row", &row)?);
        rows.push('/');
    }
    Ok(rows)
}

pub(super) fn options(value: &JsValue) -> Result<Options, Error> {
    let (mut options, mut seed) = (Options::default(), None);
    for (key, value) in &properties("options", value)? {
        match key.as_str() {
            "mode" => options.mode = Mode::ALL[choice(key, value, Mode::NAMES)?],
            "seed" => seed = Some(whole(key, value)?),
            "level" => options.level = whole(key, value)?,
            "lines" if is_word(value, "endless") => options.lines = Some(Lines::Endless),
            "lines" => options.lines = Some(Lines::Count(whole(key, value)?)),
            "rotation" => options.rotation = Rotation::ALL[choice(key, value, Rotation::NAMES)?],
            "handling" => options.handling = handling(value, options.handling)?,
            "queue" => options.queue = text(key, value)?,
            "board" => options.board = board(value)?,
            "hold" if is_word(value, "") => {}
            "hold" => options.hold = Some(Piece::ALL[choice(key, value, Piece::NAMES)?]),
            "goal" => options.goal = text(key, value)?,
            "opponent" => options.opponent = Some(whole(key, value)?),
            "rules" => match &properties(key, value)?[..] {
                [] => {}
                rules => options.rules = overrides(rules)?,
            },
            "carry" => options.carry = Some(carry(value)?),
            _ => return Err(unknown(key, "options")),
        }
    }
    let seed = seed.or_else(|| getrandom::u32().ok());
    options.seed =
        seed.ok_or_else(|| Error::invalid("seed must be given where there is no source of randomness"))?;
    Ok(options)
}
