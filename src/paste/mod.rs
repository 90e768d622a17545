//! Finds a replay, a link's options or a position in text, whatever chat, mail or a forum has done to it.
//! The page and the native command both read by this.

mod board;
mod code;
mod fields;
mod fumen;
mod wrapping;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use crate::replay::envelope::MARK;

/// Redirecting services escape a link once each, and mail often passes through more than one.
const MAX_LAYERS: usize = 4;

/// What some text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    /// A replay's bytes. They may be damaged, which is for the engine to say.
    Replay(Vec<u8>),
    /// Options by name, unchecked. A position is a `board`, as rows or as a fumen.
    Fields(Vec<(&'static str, String)>),
}

/// `input` is a replay itself, or text in UTF-8 or UTF-16.
pub fn find(input: &[u8]) -> Option<Found> {
    // A cut file may be only part of the mark.
    if !input.is_empty() && input.iter().zip(MARK).all(|(a, b)| a == b) {
        return Some(Found::Replay(input.to_vec()));
    }
    let layers = layers(input);
    let plainest = layers.last()?;
    if let Some(replay) = code::find(plainest) {
        return Some(Found::Replay(replay));
    }
    let mut fields = layers.iter().find_map(|text| fields::find(text)).unwrap_or_default();
    if let Some(fumen) = fumen::find(plainest) {
        let is_its_place = |(_, value): &(_, String)| value.contains('@');
        // Options beside a fumen that isn't one of them are some other site's.
        let keeps_others = fields.iter().any(is_its_place);
        fields.retain(|field| keeps_others && field.0 != "board" && !is_its_place(field));
        fields.push(("board", fumen));
    }
    if fields.is_empty() {
        fields.push(("board", board::find(plainest)?));
    }
    Some(Found::Fields(fields))
}

/// Every replay's code in a text such as a chat log, each with the text between it and the start of the one before.
pub fn find_all(input: &[u8]) -> Vec<(String, Vec<u8>)> {
    let text = layers(input).pop().unwrap_or_default();
    let bounds: Vec<_> = std::iter::once(0).chain(code::starts(&text)).chain([text.len()]).collect();
    let entry = |at: &[usize]| Some((text.get(at[0]..at[1])?.into(), code::find(text.get(at[1]..at[2])?)?));
    bounds.windows(3).filter_map(entry).collect()
}

/// The text, and then again with each layer of percent escapes taken off.
fn layers(input: &[u8]) -> Vec<String> {
    let text = wrapping::unwrap(&wrapping::decode(input));
    let peel = |text: &String| Some(wrapping::unescape_percents(text)).filter(|plainer| plainer != text);
    std::iter::successors(Some(text), peel).take(MAX_LAYERS).collect()
}

/// A letter of standard base64.
fn sextet(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'+' => Some(62),
        b'/' => Some(63),
        _ => None,
    }
}
