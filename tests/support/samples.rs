//! Replays of each format. They must end the same way for good, so never rewrite them.

use serde_json::{Value, json};

type Sample = (&'static str, &'static [u8], Value);

macro_rules! samples {
    ($folder:literal: $($name:literal),+) => {{
        let endings: Value =
            serde_json::from_str(include_str!(concat!("../samples/replays/", $folder, "/endings.json"))).unwrap();
        let samples: Vec<Sample> = vec![$((
            $name,
            include_bytes!(concat!("../samples/replays/", $folder, "/", $name, ".fourfall")),
            endings[$name].clone(),
        )),+];
        assert_eq!(samples.len(), endings.as_object().unwrap().len());
        samples
    }};
}

/// Each sample's name, its bytes, and what `verify` has to return.
pub fn all() -> Vec<Sample> {
    let mut samples = samples!("v1": "marathon", "sprint", "ultra", "dig", "daily", "zen", "versus", "match", "tall", "wide");
    // Their endings are as release 1 gave them. These two fields have been added since.
    for (name, _, ending) in &mut samples {
        ending["ranked"] = json!(!["zen", "versus"].contains(name));
        ending["options"]["rules"] = json!({ "version": 1 });
    }
    samples.extend(
        samples!("v2": "sprint", "master", "survival", "four-wide", "every-option", "puzzle", "placed"),
    );
    samples.extend(samples!("v3": "teams", "race"));
    samples.extend(samples!("v4": "sprint"));
    samples
}
