//! A TETR.IO settings file (`.ttc`), as our keys and handling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Refusal;
use crate::engine::handling::{Handling, SoftDrop};

const MILLIS_A_FRAME: f64 = 1000.0 / 60.0;
/// The file's soft-drop factor that means no time at all.
const INSTANT_FACTOR: f64 = 41.0;
/// With `safelock` on, a hard drop is refused for this many frames after a piece locks by itself.
const SAFELOCK_FRAMES: f64 = 7.0;

/// Our command, the file's name for it, and its keys in the `guideline` style and in the `wasd` style.
const COMMANDS: [(&str, &str, &str, &str); 10] = [
    ("left", "moveLeft", "ArrowLeft Numpad4", "KeyA Numpad4"),
    ("right", "moveRight", "ArrowRight Numpad6", "KeyD Numpad6"),
    ("softDrop", "softDrop", "ArrowDown Numpad2", "KeyW Numpad8"),
    ("hardDrop", "hardDrop", "Space Numpad8", "KeyS Numpad5"),
    ("rotateCw", "rotateCW", "ArrowUp KeyX Numpad1 Numpad5 Numpad9", "ArrowRight Numpad9"),
    ("rotateCcw", "rotateCCW", "KeyZ Control Numpad3 Numpad7", "ArrowLeft Numpad7"),
    ("rotate180", "rotate180", "KeyA", "ArrowUp Numpad2"),
    ("hold", "hold", "KeyC Shift Numpad0", "Shift NumpadEnter"),
    ("pause", "exit", "Escape", "Escape"),
    ("restart", "retry", "KeyR", "KeyR"),
];

const DIGITS: &str = "0 1 2 3 4 5 6 7 8 9";
const MODIFIERS: [&str; 4] = ["Shift", "Control", "Alt", "Meta"];
/// The values of `KeyboardEvent.code` besides the modifiers, as a beginning and its endings.
const CODES: [(&str, &str); 11] = [
    ("Key", "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z"),
    ("Digit", DIGITS),
    ("Arrow", "Left Right Up Down"),
    ("Numpad", DIGITS),
    ("Numpad", "Add Subtract Multiply Divide Decimal Comma Equal Enter"),
    ("F", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"),
    ("Intl", "Backslash Ro Yen"),
    ("", "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash"),
    ("", "Space Enter Tab Escape Backspace Insert Delete Home End PageUp PageDown ContextMenu"),
    ("", "CapsLock NumLock ScrollLock PrintScreen Pause"),
    ("", "Convert NonConvert KanaMode Lang1 Lang2"),
];

/// What a settings file asks for.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "importer", derive(tsify::Tsify))]
pub(crate) struct Preferences {
    #[cfg_attr(
        feature = "importer",
        tsify(type = "{ das: number; arr: number; dcd: number; sdf: number | 'instant'; guard: number }")
    )]
    pub(crate) handling: Handling,
    /// The keys of each command that the file gives any to, with no key twice.
    #[cfg_attr(feature = "importer", tsify(type = "Record<string, string[]>"))]
    pub(crate) keys: BTreeMap<&'static str, Vec<String>>,
}

#[derive(Deserialize)]
struct File {
    controls: Controls,
    handling: Frames,
}

#[derive(Deserialize)]
struct Controls {
    style: String,
    /// A key that has been taken away leaves `null` or an empty string in its list.
    #[serde(default)]
    custom: Value,
}

#[derive(Deserialize)]
struct Frames {
    das: f64,
    arr: f64,
    #[serde(default)]
    dcd: f64,
    sdf: f64,
    safelock: Option<bool>,
}

pub(crate) fn read(text: &str) -> Result<Preferences, Refusal> {
    let file: File =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| Refusal::Unknown)?;
    Ok(Preferences { handling: file.handling.ours(), keys: file.controls.ours() })
}

impl Frames {
    fn ours(&self) -> Handling {
        let guard = if self.safelock == Some(false) { 0.0 } else { SAFELOCK_FRAMES };
        let [das, arr, dcd, guard] =
            [self.das, self.arr, self.dcd, guard].map(|frames| frames * MILLIS_A_FRAME);
        let wanted = [das, arr, dcd, self.sdf, guard];
        let [das, arr, dcd, factor, guard] = std::array::from_fn(|index| {
            let (_, least, most) = Handling::RANGES[index];
            (wanted[index].round() as u32).clamp(least, most)
        });
        let sdf = if self.sdf >= INSTANT_FACTOR { SoftDrop::Instant } else { SoftDrop::Factor(factor) };
        Handling { das, arr, dcd, sdf, guard }
    }
}

impl Controls {
    fn ours(&self) -> BTreeMap<&'static str, Vec<String>> {
        let mut keys = BTreeMap::<_, Vec<String>>::new();
        for (command, name, guideline, wasd) in COMMANDS {
            let names: Vec<_> = match self.style.as_str() {
                "custom" => {
                    self.custom[name].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
                }
                "wasd" => wasd.split(' ').collect(),
                _ => guideline.split(' ').collect(),
            };
            bind(&mut keys, command, names.into_iter().flat_map(codes));
        }
        keys
    }
}

/// Gives the command those of the keys that no command has yet.
fn bind(keys: &mut BTreeMap<&str, Vec<String>>, command: &'static str, codes: impl Iterator<Item = String>) {
    for code in codes {
        if !keys.values().flatten().any(|taken| *taken == code) {
            keys.entry(command).or_default().push(code);
        }
    }
}

/// The keys that a name means, in either case. A gamepad's button means none. Older files have short names, as `Z`,
/// `LEFT` or `SHIFT`.
fn codes(name: &str) -> Vec<String> {
    let is_named = |text: &str| text.eq_ignore_ascii_case(name);
    let is_joined = |start: &str, end: &str| {
        name.split_at_checked(start.len())
            .is_some_and(|(head, tail)| head.eq_ignore_ascii_case(start) && tail.eq_ignore_ascii_case(end))
    };
    let modifiers = MODIFIERS.into_iter().flat_map(|start| [(start, "Left"), (start, "Right")]);
    let modifiers = modifiers.filter(|&(start, side)| is_joined(start, side) || is_named(start));
    let others = CODES.into_iter().flat_map(|(start, ends)| ends.split(' ').map(move |end| (start, end)));
    let others = others.filter(|&(start, end)| {
        is_joined(start, end) || matches!(start, "Key" | "Digit" | "Arrow") && is_named(end)
    });
    modifiers.chain(others).map(|(start, end)| [start, end].concat()).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn preferences(controls: Value, handling: Value) -> Preferences {
        read(&json!({ "controls": controls, "handling": handling }).to_string()).unwrap()
    }

    fn keys(controls: Value) -> BTreeMap<&'static str, Vec<String>> {
        preferences(controls, json!({ "das": 10, "arr": 2, "sdf": 6 })).keys
    }

    #[test]
    fn the_sample_gives_its_keys_and_handling() {
        let read = read(include_str!("../../tests/samples/imports/settings.ttc")).unwrap();
        assert_eq!(read.handling, Handling { das: 115, arr: 5, dcd: 17, sdf: SoftDrop::Instant, guard: 0 });
        assert_eq!(read.keys["left"], ["KeyJ", "ArrowLeft"]);
        assert_eq!(read.keys["rotateCcw"], ["KeyD"]);
        assert_eq!(read.keys["restart"], ["Backquote"]);
        assert_eq!(read.keys.len(), COMMANDS.len());
    }

    #[test]
    fn handling_is_brought_within_our_ranges() {
        let handling = |frames| preferences(json!({ "style": "guideline" }), frames).handling;
        let wild = handling(json!({ "das": 1e9, "arr": -3, "dcd": 99, "sdf": 0, "safelock": true }));
        assert_eq!(wild, Handling { das: 1000, arr: 0, dcd: 500, sdf: SoftDrop::Factor(1), guard: 117 });
        assert_eq!(handling(json!({ "das": 10, "arr": 2, "sdf": 40 })).sdf, SoftDrop::Factor(40));
    }

    #[test]
    fn a_preset_overrules_the_custom_keys_and_leaves_our_other_commands_alone() {
        let custom = json!({ "moveLeft": ["KEYQ"] });
        let guideline = keys(json!({ "style": "guideline", "custom": custom }));
        assert_eq!(guideline["left"], ["ArrowLeft", "Numpad4"]);
        assert_eq!(guideline["hold"], ["KeyC", "ShiftLeft", "ShiftRight", "Numpad0"]);
        let wasd = keys(json!({ "style": "wasd", "custom": custom }));
        assert_eq!(wasd["right"], ["KeyD", "Numpad6"]);
        assert!(!wasd.contains_key("hint"));
    }

    #[test]
    fn custom_keys_lose_their_gaps_their_buttons_and_their_repeats() {
        let custom = json!({
            "moveLeft": [null, "", "BUTTON_14", "AXIS_0_NEG", "NUMPADSUBTRACT", "LEFT"],
            "moveRight": ["SPACE", "ARROWLEFT", "F4", "é"],
            "softDrop": ["BUTTON_13"],
            "hold": "KEYC",
        });
        let keys = keys(json!({ "style": "custom", "custom": custom }));
        assert_eq!(keys["left"], ["NumpadSubtract", "ArrowLeft"]);
        assert_eq!(keys["right"], ["Space", "F4"]);
        assert_eq!(keys.len(), 2);
    }

    #[test]
    fn other_text_is_unknown() {
        for text in ["", "ttcf", "[]", "{}", r#"{"handling":{"das":1,"arr":1,"sdf":1}}"#, r#"{"controls":{"#]
        {
            assert_eq!(read(text), Err(Refusal::Unknown), "{text}");
        }
    }
}
