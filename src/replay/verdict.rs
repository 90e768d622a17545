//! Checking a score.

use serde::{Deserialize, Serialize};

use super::content::Content;
use super::envelope::{self, MAX_BYTES};
use super::journal::{Journal, MAX_MILLIS};
use super::referee::standings::Round;
use crate::data::options::ResolvedOptions;
use crate::data::to_json;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::game::{Game, Status};
use crate::engine::mode::Mode;

/// How much a caller is willing to check. The default is all that a replay can hold.
///
/// ```
/// use fourfall::{ErrorKind, Limits, Mode, Options, Recorder};
///
/// let mut recorder = Recorder::new(Options::new(Mode::Zen, 7))?;
/// recorder.tick(90_000);
/// let mut limits = Limits::default();
/// limits.time = 60_000;
/// assert_eq!(limits.verify(&recorder.replay()).err().map(|error| error.kind()), Some(ErrorKind::TooLarge));
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Limits {
    /// The replay's size.
    pub bytes: u32,
    /// The game's length, in ms.
    pub time: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { bytes: MAX_BYTES as u32, time: MAX_MILLIS }
    }
}

impl Limits {
    /// As [`verify`], for a replay within these limits.
    ///
    /// # Errors
    /// As [`verify`], or [`ErrorKind::TooLarge`] before anything is played past the limits.
    pub fn verify(self, bytes: &[u8]) -> Result<Game, Error> {
        self.play(self.open(bytes)?.journal())
    }

    /// As [`Game::result_json`] for that game, with the standings as `round` if the replay is a round's.
    ///
    /// # Errors
    /// As [`verify`](Self::verify).
    #[doc(hidden)]
    pub fn verify_to_json(self, bytes: &[u8]) -> Result<String, Error> {
        Ok(to_json(&self.verdict(bytes)?))
    }

    /// As [`verify`](Self::verify), but a round's replay or a ghost is refused. Those hold names, and other games.
    pub(crate) fn verify_alone(self, bytes: &[u8]) -> Result<Game, Error> {
        match self.open(bytes)? {
            Content::Game(journal) => self.play(journal),
            _ => Err(Error::invalid("the replay must be of one game, and not a round's or a ghost")),
        }
    }

    pub(crate) fn verdict(self, bytes: &[u8]) -> Result<Verdict, Error> {
        let (journal, round) = match self.open(bytes)? {
            Content::Round(referee) => (referee.alone(referee.viewpoint), Some(referee.standings())),
            other => (other.journal(), None),
        };
        Ok(Verdict { round, ..self.play(journal)?.verdict() })
    }

    fn open(self, bytes: &[u8]) -> Result<Content, Error> {
        envelope::open(bytes)?;
        if bytes.len() > self.bytes as usize {
            return Err(past("large", self.bytes, "bytes"));
        }
        Content::open(bytes, self)
    }

    pub(super) fn admit(self, time: u32) -> Result<(), Error> {
        if time > self.time { Err(past("long", self.time, "ms")) } else { Ok(()) }
    }

    fn play(self, journal: Journal) -> Result<Game, Error> {
        self.admit(journal.duration())?;
        let mut contest = journal.start()?.without_finesse();
        journal.records().try_for_each(|record| record.play(&mut contest))?;
        journal.finish(&mut contest);
        Ok(contest.player)
    }
}

fn past(what: &str, limit: u32, unit: &str) -> Error {
    Error::new(ErrorKind::TooLarge, format!("the replay is too {what}: the limit is {limit} {unit}"))
}

/// Plays a replay and returns the player's game as it ends. That proves that these inputs give this result
/// under these options; it doesn't prove that a person made them.
///
/// # Errors
/// The bytes aren't a whole replay that this release can play; [`Error::kind`] says why.
pub fn verify(bytes: &[u8]) -> Result<Game, Error> {
    Limits::default().verify(bytes)
}

impl Game {
    /// The result as JSON: `mode`, `seed`, `score`, `lines`, `pieces`, `time`, `status`, `ranked` and
    /// `options`.
    pub fn result_json(&self) -> String {
        to_json(&self.verdict())
    }

    fn verdict(&self) -> Verdict {
        Verdict {
            mode: self.options().mode,
            seed: self.options().seed,
            score: self.score(),
            lines: self.lines(),
            pieces: self.pieces(),
            time: self.time(),
            status: self.status(),
            ranked: self.is_ranked(),
            options: self.options().into(),
            round: None,
        }
    }
}

/// How a replay ends.
#[derive(Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify), tsify(rename = "Result"))]
pub struct Verdict {
    mode: Mode,
    seed: u32,
    score: u64,
    lines: u32,
    pieces: u32,
    time: u32,
    status: Status,
    /// The options and inputs make an ordinary game of its mode. It can't tell who chose the seed.
    ranked: bool,
    options: ResolvedOptions,
    /// If the replay is of a round between several players. The figures above are then those of its `seat`.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<Round>,
}
