//! Checking a score.

use super::json::Json;
use super::recorder::Recorder;
use crate::engine::error::Error;
use crate::engine::game::Game;

/// Plays a replay and returns the player's game as it ends. That proves that these inputs give this result
/// under these options; it doesn't prove that a person made them.
///
/// # Errors
/// The bytes aren't a whole replay that this release can play; [`Error::kind`] says why.
pub fn verify(bytes: &[u8]) -> Result<Game, Error> {
    Ok(Recorder::from_replay(bytes)?.contest.player)
}

impl Game {
    /// The result as JSON: `mode`, `seed`, `score`, `lines`, `pieces`, `time`, `status`, `ranked` and
    /// `options`.
    pub fn result_json(&self) -> String {
        let (mut json, options) = (Json::default(), self.options());
        json.object("").text("mode", options.mode.name()).number("seed", options.seed);
        json.number("score", self.score()).number("lines", self.lines()).number("pieces", self.pieces());
        json.number("time", self.time())
            .text("status", self.status().name())
            .flag("ranked", self.is_ranked());
        json.options("options", options).end_object();
        json.0
    }
}
