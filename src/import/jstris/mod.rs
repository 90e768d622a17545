//! Jstris's sprint and cheese race.
//!
//! A replay is JSON, which the site shows compressed as a code. It has a seed, and a stream of what happened to the
//! piece. Repeats and gravity are in that stream, so no timer is needed to follow it.

mod actions;
mod code;
mod dealer;
mod file;
mod game;
mod lz;
mod well;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use self::file::File;
use super::Refusal;
use super::played::Games;

/// The most JSON that a replay may be. A sprint of 1,000 lines takes about a hundredth of it.
const MAX_JSON: usize = 4 << 20;

pub(super) fn read(text: &str) -> Result<Games, Refusal> {
    let file = match code::find(text) {
        Err(Refusal::Unknown) => File::parse(text),
        found => File::parse(&found?),
    };
    match file {
        Ok(file) => Ok(Games { date: file.date, games: vec![game::play(&file)?] }),
        Err(Refusal::Unknown) if text.contains("jstris.jezevec10.com") => Err(Refusal::Link("Jstris")),
        Err(refusal) => Err(refusal),
    }
}
