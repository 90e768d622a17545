//! Telling that a text is another program's, without the code that reads it.

/// Keys that only TETR.IO's replays and settings, and Jstris's replays, have.
const KEYS: [&str; 5] = ["\"subframe\"", "\"ismulti\"", "\"gamemode\"", "\"safelock\"", "\"gameStart\""];
/// How a Jstris code begins, and the two sites.
const MARKS: [&str; 3] = ["N4Ig", "tetr.io", "jstris.jezevec10.com"];

/// Whether it is the JSON of one of their files.
pub(super) fn is_file(text: &str) -> bool {
    KEYS.iter().any(|key| text.contains(key))
}

/// Whether it has one of their codes or links. Our own codes can hold these letters by chance, so they come first.
pub(super) fn is_mentioned(text: &str) -> bool {
    MARKS.iter().any(|mark| text.contains(mark))
}
