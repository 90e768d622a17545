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
        samples!("v2": "sprint", "master", "survival", "four-wide", "every-option", "puzzle", "placed", "imported"),
    );
    let mut rounds = samples!("v3": "teams", "race");
    // Their endings are as release 2 gave them. A round has since gained its winners, and its seats their numbers.
    for ((_, _, ending), winners) in rounds.iter_mut().zip([json!([1, 3]), json!([1])]) {
        let round = &mut ending["round"];
        (round["winners"], round["tie"]) = (winners, json!(false));
        round["seats"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .zip(1..)
            .for_each(|(seat, at)| seat["number"] = json!(at));
    }
    let bot = &mut rounds[0].2["round"]["seats"][2];
    (bot["name"], bot["bot"], bot["number"]) = (json!(""), json!(3), json!(1));
    rounds[1].2["round"]["seats"][0]["counted"] = json!(27_040);
    samples.extend(rounds);
    samples.extend(samples!("v4": "sprint"));
    samples.extend(samples!("v5": "class"));
    samples
}
