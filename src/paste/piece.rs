//! The link key `at`: the piece at which a replay opens.

use super::code;

/// Mail may break a line anywhere in `&at=`, and quote the next one.
const WRAPPING: [char; 3] = ['\n', '>', ' '];

/// A forum's shortened label can hold the whole code and only part of the number, so the largest counts.
pub(super) fn find(text: &str) -> Option<u32> {
    let Some(replay) = code::find(text) else { return text.split_whitespace().find_map(among_fields) };
    let starts = code::starts(text).take(code::MAX_TRIES);
    let own = starts.filter(|&at| code::read(&text.as_bytes()[at..]) == replay);
    let pieces = own.filter_map(|at| {
        let (before, after) = (text[..at].rsplit(WRAPPING).next()?, code::after(&text[at..], &replay));
        let (key, value) = after.split_once('=').unwrap_or_default();
        match &*key.replace(WRAPPING, "") {
            "&at" => number(value.trim_start_matches(WRAPPING)),
            _ => among_fields(&format!("{before}{}", after.split(WRAPPING).next()?)),
        }
    });
    pieces.max()
}

/// If the link has a fragment, its query is the host page's own.
fn among_fields(link: &str) -> Option<u32> {
    link.rsplit('#').next()?.split(['&', '?']).find_map(|field| number(field.strip_prefix("at=")?))
}

/// A number that is too large is past any replay's end.
fn number(text: &str) -> Option<u32> {
    let digits = text.split(|letter: char| !letter.is_ascii_digit()).next()?;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
}
