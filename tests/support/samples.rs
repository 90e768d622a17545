//! Replays written by the first release. They must end the same way for good, so never rewrite them.

use serde_json::Value;

macro_rules! samples {
    ($($name:literal),+) => {
        [$(($name, include_bytes!(concat!("../samples/replays/v1/", $name, ".fourfall")) as &[u8])),+]
    };
}

/// Each sample's name, its bytes, and what `verify` has to return.
pub fn all() -> Vec<(&'static str, &'static [u8], Value)> {
    let endings: Value = serde_json::from_str(include_str!("../samples/replays/v1/endings.json")).unwrap();
    let samples =
        samples!("marathon", "sprint", "ultra", "dig", "daily", "zen", "versus", "match", "tall", "wide");
    assert_eq!(samples.len(), endings.as_object().unwrap().len());
    samples.map(|(name, bytes)| (name, bytes, endings[name].clone())).into()
}
