//! Finds a replay, a link's options or a position in text that a player has pasted.
//!
//! Chat, mail and forums break lines, escape letters and add words round a link, so the readers here undo that first.
//! The page and the `fourfall` command both use `find`.

mod board;
mod code;
mod fields;
mod foreign;
pub(crate) mod fumen;
mod piece;
pub(crate) mod wrapping;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use wrapping::decode;
use wrapping::{CHAT_TYPOGRAPHY, Rule, TYPOGRAPHY};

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
    /// A fumen with more pages than this limit.
    TooManyPages(usize),
    /// Another program's replay, link or settings, which are for the importer.
    Foreign,
}

/// Finds the one thing that `input` holds. The input is a replay itself, or text in UTF-8 or UTF-16.
pub fn find(input: &[u8]) -> Option<Found> {
    // A replay begins with a mark. A file that was cut short may hold only the start of that mark.
    if !input.is_empty() && input.iter().zip(MARK).all(|(a, b)| a == b) {
        return Some(Found::Replay(input.to_vec()));
    }
    if foreign::is_file(&decode(input)) {
        return Some(Found::Foreign);
    }
    let layers = layers(input, TYPOGRAPHY);
    let plainest = layers.last()?;
    if let Some(replay) = code::find(plainest) {
        return Some(Found::Replay(replay));
    }
    let mut fields = layers.iter().find_map(|text| fields::find(text)).unwrap_or_default();
    if let Some(fumen) = fumen::find(plainest) {
        if fumen::has_too_many_pages(&fumen) {
            return Some(Found::TooManyPages(fumen::MAX_PAGES));
        }
        let is_its_place = |(_, value): &(_, String)| value.contains('@');
        // If the fumen isn't the value of one of the options, then those options belong to another site's link.
        let keeps_others = fields.iter().any(is_its_place);
        fields.retain(|field| keeps_others && field.0 != "board" && !is_its_place(field));
        fields.push(("board", fumen));
    }
    // Jstris's addresses have a `mode` too, but theirs is a number.
    let is_ours = |(name, value): &(_, String)| *name != "mode" || value.parse::<u32>().is_err();
    let is_foreign = foreign::is_mentioned(plainest) && !fields.iter().any(is_ours);
    if fields.is_empty() || is_foreign {
        let Some(board) = board::find(plainest) else { return is_foreign.then_some(Found::Foreign) };
        fields = vec![("board", board)];
    }
    Some(Found::Fields(fields))
}

/// The piece, from 0, at which the link in a text opens its replay. An `at` that isn't a number is ignored.
pub(crate) fn find_piece(input: &[u8]) -> Option<u32> {
    if input.starts_with(MARK) {
        return None;
    }
    piece::find(layers(input, TYPOGRAPHY).last()?)
}

/// Every replay in a text such as a chat log, and the text before, between and after their codes.
pub(crate) fn find_all(input: &[u8]) -> (Vec<Vec<u8>>, Vec<String>) {
    let text = layers(input, CHAT_TYPOGRAPHY).pop().unwrap_or_default();
    let bounds: Vec<_> = code::starts(&text).chain([text.len()]).collect();
    let (mut replays, mut texts) = (Vec::new(), vec![text[..bounds[0]].to_owned()]);
    for part in bounds.windows(2).map(|at| &text[at[0]..at[1]]) {
        let replay = code::find(part).unwrap_or_default();
        texts.push(code::after(part, &replay).into());
        replays.push(replay);
    }
    (replays, texts)
}

/// The text, and then again with each layer of percent escapes taken off.
fn layers(input: &[u8], typography: Rule) -> Vec<String> {
    let text = wrapping::unwrap(&decode(input), typography);
    let peel = |text: &String| Some(wrapping::unescape_percents(text)).filter(|plainer| plainer != text);
    std::iter::successors(Some(text), peel).take(MAX_LAYERS).collect()
}

/// The six bits that a letter of standard base64 stands for.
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
