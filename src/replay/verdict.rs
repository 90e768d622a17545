//! Checking a score.

use super::content::Content;
use super::envelope::{self, MAX_BYTES};
use super::journal::{Journal, MAX_MILLIS};
use super::json::Json;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::game::Game;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let (content, mut json) = (self.open(bytes)?, Json::default());
        json.object("");
        let journal = match content {
            Content::Round(round) => {
                round.write_standings(&mut json, "round");
                round.alone(round.viewpoint)
            }
            other => other.journal(),
        };
        self.play(journal)?.write_result(&mut json);
        Ok(json.0)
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
        let mut json = Json::default();
        self.write_result(json.object(""));
        json.0
    }

    /// Fills an object that has been begun, and ends it.
    fn write_result(&self, json: &mut Json) {
        let options = self.options();
        json.text("mode", options.mode.name()).number("seed", options.seed);
        json.number("score", self.score()).number("lines", self.lines()).number("pieces", self.pieces());
        json.number("time", self.time())
            .text("status", self.status().name())
            .flag("ranked", self.is_ranked());
        json.options("options", options).end_object();
    }
}
