//! Why a file can't be imported.

use serde::Serialize;

use super::MAX_BYTES;
use crate::engine::error::{Error, ErrorKind};

/// The page words these in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "importer", derive(tsify::Tsify))]
#[serde(tag = "cause", content = "detail", rename_all = "camelCase")]
pub(crate) enum Refusal {
    /// It is neither program's.
    Unknown,
    Empty,
    /// It is a web address, and only that site has the game.
    Link(&'static str),
    TooLarge,
    /// It has more play in it than any real file.
    TooLong,
    CutShort,
    /// This part of it is missing or makes no sense.
    Damaged(String),
    /// Its version is later than any that we know.
    Newer(String),
    Older(String),
    /// We can't follow this mode, or this option with this value.
    Unsupported(String),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        use ErrorKind::*;
        let (kind, message) = match refusal {
            Refusal::Unknown => (NotAReplay, "this is not a TETR.IO replay or a Jstris code".into()),
            Refusal::Empty => (NotAReplay, "the file is empty".into()),
            Refusal::Link(site) => (
                NotAReplay,
                format!("this is only a link to {site}: get the replay itself there, and import that"),
            ),
            Refusal::TooLarge => {
                (TooLarge, format!("the file is too large: the limit is {} MiB", MAX_BYTES >> 20))
            }
            Refusal::TooLong => (TooLarge, "the file's games are too long to import".into()),
            Refusal::CutShort => (CutShort, "the file is cut short".into()),
            Refusal::Damaged(part) => (Altered, format!("the file is damaged: {part}")),
            Refusal::Newer(version) => {
                (Newer, format!("the replay's version, {version}, is newer than Fourfall can read"))
            }
            Refusal::Older(version) => {
                (Invalid, format!("the replay's version, {version}, is older than Fourfall can read"))
            }
            Refusal::Unsupported(option) => (Invalid, format!("Fourfall can't follow a game with {option}")),
        };
        Self::new(kind, message)
    }
}
