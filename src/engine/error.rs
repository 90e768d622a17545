//! The one error type.

use std::fmt;

use super::named;

named! {
    /// What was wrong with the input.
    #[non_exhaustive]
    pub enum ErrorKind {
        /// An option or an input is unknown or out of range.
        Invalid = "invalid",
        /// The bytes lack the replay mark.
        NotAReplay = "notAReplay",
        /// The replay's end is missing.
        CutShort = "cutShort",
        /// The replay's bytes are not the ones that were written.
        Altered = "altered",
        /// The replay needs a later release.
        Newer = "newer",
        /// The replay is past 4 MiB or 24 hours.
        TooLarge = "tooLarge",
    }
}

/// Refused input. Whatever refused it is unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    /// The cause, for programs; `Display` gives it for people.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}

pub(crate) fn within(name: &str, value: u32, min: u32, max: u32) -> Result<(), Error> {
    if (min..=max).contains(&value) {
        return Ok(());
    }
    Err(Error::invalid(format!("{name} must be from {min} to {max}, not {value}")))
}
