//! Reads and writes the engine's values as JSON, for JavaScript and for the command.
//!
//! Serde does the work. This module turns serde's errors into messages that name the option at fault.

pub(crate) mod options;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::engine::error::Error;
use crate::engine::input::Action;
use crate::engine::route::Step;

/// A message repeats at most this many letters of what it was given.
const MAX_SHOWN: usize = 40;
/// A message about an unknown option lists the known ones, unless there are more than this.
const MAX_LISTED: usize = 5;

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map has strings for keys")
}

fn clipped(text: &str) -> String {
    text.chars().take(MAX_SHOWN).chain(text.chars().nth(MAX_SHOWN).map(|_| '…')).collect()
}

fn shown(given: &Value) -> String {
    clipped(&to_json(given))
}

pub(crate) fn wrong(name: &str, expected: &str, given: &Value) -> Error {
    Error::invalid(format!("{name} must be {expected}, not {}", shown(given)))
}

fn unknown(key: &str, name: &str, known: &[&str]) -> Error {
    let advice = (1..=MAX_LISTED).contains(&known.len()).then(|| format!("; use {}", known.join(", ")));
    Error::invalid(format!("unknown option \"{}\" in {name}{}", clipped(key), advice.unwrap_or_default()))
}

/// Turns serde's complaint about a value into a message that begins with the value's name.
fn refusal(name: &str, given: &Value, error: &serde_json::Error) -> Error {
    let complaint = error.to_string();
    let is_about_type = complaint.starts_with("invalid ") || complaint.starts_with("expected ");
    match complaint.rsplit_once("expected ").filter(|_| is_about_type) {
        Some((_, "u32")) => wrong(name, "a whole number, not negative and within 32 bits", given),
        Some((_, "u64" | "usize")) => wrong(name, "a whole number", given),
        Some((_, expected)) => wrong(name, expected, given),
        None => Error::invalid(complaint),
    }
}

/// Reads a value that isn't an object. `name` is what a refusal calls it.
pub(crate) fn read<T: DeserializeOwned>(name: &str, given: &Value) -> Result<T, Error> {
    T::deserialize(given).map_err(|error| refusal(name, given, &error))
}

/// An object's properties. Null counts as an empty object.
fn properties<'a>(name: &str, given: &'a Value) -> Result<impl Iterator<Item = (&'a str, &'a Value)>, Error> {
    if !given.is_object() && !given.is_null() {
        return Err(wrong(name, "an object", given));
    }
    let all = given.as_object().into_iter().flat_map(Map::iter);
    Ok(all.filter(|(_, value)| !value.is_null()).map(|(key, value)| (key.as_str(), value)))
}

/// Reads a struct from its properties. An error comes with the index of the property that was being read.
fn read_properties<T: DeserializeOwned>(
    properties: &[(&str, &Value)],
) -> Result<T, (Option<usize>, serde_json::Error)> {
    let mut read = 0_usize;
    let result = T::deserialize(MapDeserializer::new(properties.iter().copied().inspect(|_| read += 1)));
    result.map_err(|error| (read.checked_sub(1), error))
}

/// Reads an object that a caller wrote. A property that is null counts as missing.
pub(crate) fn read_object<T: DeserializeOwned>(name: &str, given: &Value) -> Result<T, Error> {
    let properties: Vec<_> = properties(name, given)?.collect();
    read_properties(&properties).map_err(|(index, error)| {
        let complaint = error.to_string();
        if let Some(field) = complaint.strip_prefix("missing field ") {
            return Error::invalid(format!("{name} must have {}", field.trim_matches('`')));
        }
        let (key, value) = index.map_or((name, given), |index| properties[index]);
        match complaint.strip_prefix("unknown field ").and_then(|rest| rest.rsplit_once("expected ")) {
            Some((_, known)) => unknown(key, name, &known.split('`').skip(1).step_by(2).collect::<Vec<_>>()),
            None => refusal(key, value, &error),
        }
    })
}

/// Reads an object that was stored. An import may have damaged it, so a property that can't be read counts as
/// missing.
pub(crate) fn read_stored<T: DeserializeOwned + Default>(given: &Value) -> T {
    let mut properties: Vec<_> = properties("", given).into_iter().flatten().collect();
    loop {
        match read_properties(&properties) {
            Ok(value) => return value,
            Err((Some(index), _)) => _ = properties.remove(index),
            Err((None, _)) => return T::default(),
        }
    }
}

/// Reads an object inside another, so that a refusal names the inner property.
fn inner_object<'de, D: Deserializer<'de>, T: DeserializeOwned>(name: &str, from: D) -> Result<T, D::Error> {
    read_object(name, &Value::deserialize(from)?).map_err(D::Error::custom)
}

/// A key that a move takes. `leftWall`, `rightWall` and `softDrop` are held until the piece stops, and `down` is
/// one row.
#[derive(Debug, Serialize)]
#[cfg_attr(any(feature = "page", feature = "worker"), derive(tsify::Tsify))]
#[cfg_attr(
    any(feature = "page", feature = "worker"),
    tsify(type = "Action | 'leftWall' | 'rightWall' | 'down'")
)]
pub struct Key(&'static str);

impl Key {
    /// All the keys of a move, with its hard drop.
    pub(crate) fn all(hold: bool, steps: &[Step]) -> Vec<Self> {
        let hold = hold.then_some(Action::Hold.name());
        let names = hold.into_iter().chain(steps.iter().map(|step| step.name()));
        names.chain([Action::HardDrop.name()]).map(Self).collect()
    }
}
