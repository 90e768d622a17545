//! Finds a replay's code in pasted text.

use super::file::is_replay;
use super::lz::{Stop, decompress, sextet};
use super::{MAX_JSON, Refusal};
use crate::paste::wrapping::plain;

/// Every code begins so, since its JSON begins with `{"`.
const MARK: &str = "N4Ig";
/// A shortened code may come before the whole one.
const MAX_TRIES: usize = 4;
/// What a web address makes of a code's signs and of the breaks in it. One that was escaped twice has `%25`.
const ESCAPES: [(&str, &str); 5] = [("%25", "%"), ("%2B", "+"), ("%2D", "-"), ("%20", " "), ("%0A", "\n")];

/// Which spaces were a `+` before a web address turned them. The others were put in by wrapping.
#[derive(Clone, Copy)]
enum Pluses {
    None,
    WithinLines,
    All,
}

/// The JSON of the first code that is whole, or else what is wrong with the first code.
pub(super) fn find(text: &str) -> Result<String, Refusal> {
    let Some(start) = text.find(MARK) else { return Err(Refusal::Unknown) };
    let text = unescaped(&text[start..]);
    let mut refusal = Refusal::Unknown;
    for (at, _) in text.match_indices(MARK).take(MAX_TRIES) {
        for pluses in [Pluses::None, Pluses::WithinLines, Pluses::All] {
            match expand(&text[at..], pluses) {
                Ok(json) => return Ok(json),
                Err(Refusal::TooLong) => return Err(Refusal::TooLong),
                Err(fault) if refusal == Refusal::Unknown => refusal = fault,
                Err(_) => {}
            }
        }
    }
    Err(refusal)
}

fn unescaped(text: &str) -> String {
    ESCAPES.iter().fold(plain(text), |text, (escape, sign)| {
        text.replace(escape, sign).replace(&escape.to_ascii_lowercase(), sign)
    })
}

/// A code has an end mark, so the words after it are never read.
fn expand(code: &str, pluses: Pluses) -> Result<String, Refusal> {
    let lines = code.split('\n').map(|line| match pluses {
        Pluses::All => line,
        _ => line.trim_start_matches([' ', '>']).trim_end_matches(' '),
    });
    let space = if matches!(pluses, Pluses::None) { b' ' } else { b'+' };
    let letters = lines.flat_map(str::bytes).map(|letter| if letter == b' ' { space } else { letter });
    let (json, stop) = decompress(letters.filter_map(sextet), MAX_JSON);
    match stop {
        _ if !is_replay(&json) => Err(Refusal::Unknown),
        Stop::Finished if serde_json::from_str::<serde::de::IgnoredAny>(&json).is_ok() => Ok(json),
        Stop::Finished | Stop::UnknownPhrase => Err(Refusal::Damaged("the code's letters".into())),
        Stop::OutOfInput => Err(Refusal::CutShort),
        Stop::OverLimit => Err(Refusal::TooLong),
    }
}
