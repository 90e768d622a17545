//! The files here are written from scripts. A script's words are:
//!
//! - a key, as `left` or `cw`, which is tapped. `+left` only presses it, and `-left` lets it go. Each takes a frame.
//! - a number of frames to wait.
//! - `g3`, three rows of garbage, or `g3/7` with the hole's column. `g3?` is never confirmed.

mod clears;
mod files;
mod garbage;
mod keys;
mod refusals;

use serde_json::{Value, json};

use super::bag::Bag;
use super::settings::Settings;
use super::{Played, Refusal, read};
use crate::engine::source::{Fact, Locked};

const MATCH: &str = include_str!("../../../../tests/samples/imports/match.ttrm");
const SPRINT: &str = include_str!("../../../../tests/samples/imports/sprint.ttr");

fn merged(mut usual: Value, changes: Value) -> Value {
    for (name, value) in changes.as_object().unwrap() {
        usual[name] =
            if usual[name].is_object() { merged(usual[name].take(), value.clone()) } else { value.clone() };
    }
    usual
}

fn settings(options: &Value) -> Settings {
    Settings::read(&serde_json::from_value(options.clone()).unwrap(), 1).unwrap()
}

/// Options whose seed deals these pieces first.
fn dealing(pieces: &str, changes: Value) -> Value {
    let handling = json!({"das": 10, "arr": 2, "dcd": 0, "sdf": 41, "safelock": false, "may20g": false});
    let usual =
        json!({"version": 19, "seed": 1, "bagtype": "total mayhem", "allow180": true, "handling": handling});
    let options = merged(usual, changes);
    let mut settings = settings(&options);
    let seed = (1..).map(|seed| seed * 7919).find(|&seed| {
        settings.seed = seed;
        let mut bag = Bag::new(&settings);
        pieces.chars().all(|letter| bag.deal().name().starts_with(letter))
    });
    merged(options, json!({"seed": seed}))
}

fn events(script: &str) -> Vec<Value> {
    let (mut events, mut frame, mut cid) = (Vec::new(), 0, 0);
    events.push(json!({"frame": 0, "type": "ige", "data": {"type": "target", "data": {"targets": [2]}}}));
    for word in script.split_whitespace() {
        if let Ok(frames) = word.parse::<i32>() {
            frame += frames;
        } else if let Some(garbage) = word.strip_prefix('g') {
            cid += 1;
            let mut numbers =
                garbage.trim_end_matches('?').split('/').map(|number| number.parse::<u32>().unwrap());
            let data = json!({"type": "garbage", "amt": numbers.next(), "column": numbers.next(), "cid": cid, "gameid": 2});
            for kind in
                ["interaction", "interaction_confirm"].iter().take(2 - usize::from(word.ends_with('?')))
            {
                events.push(json!({"frame": frame, "type": "ige", "data": {"type": kind, "data": data}}));
            }
        } else {
            let key = match word.trim_start_matches(['+', '-']) {
                "left" => "moveLeft",
                "right" => "moveRight",
                "cw" => "rotateCW",
                "ccw" => "rotateCCW",
                "half" => "rotate180",
                "soft" => "softDrop",
                "drop" => "hardDrop",
                other => other,
            };
            for (kind, _) in
                [("keydown", '-'), ("keyup", '+')].iter().filter(|(_, sign)| !word.starts_with(*sign))
            {
                events.push(json!({"frame": frame, "type": kind, "data": {"key": key, "subframe": 0}}));
            }
            frame += 1;
        }
    }
    events.push(json!({"frame": frame, "type": "end", "data": {}}));
    events
}

fn file(options: &Value, script: &str) -> Value {
    json!({"gamemode": "custom", "replay": {"options": options, "events": events(script)}})
}

/// The file's first game. Our engine has to admit every one of its facts.
fn played(file: &Value) -> Played {
    let text = file.to_string();
    crate::import::import(text.as_bytes()).unwrap();
    read(&text).unwrap().games.remove(0)
}

fn play(options: &Value, script: &str) -> Played {
    played(&file(options, script))
}

fn refusal(text: &str) -> Refusal {
    read(text).err().expect("it is refused")
}

impl Played {
    fn locks(&self) -> Vec<Locked> {
        self.facts
            .iter()
            .filter_map(|&(_, fact)| if let Fact::Lock(lock) = fact { Some(lock) } else { None })
            .collect()
    }

    fn holes(&self) -> Vec<u8> {
        crate::import::moves(self).into_iter().flat_map(|made| made.garbage).collect()
    }
}
