//! `fourfall verify`.

use std::fs::File;
use std::io::{self, Read, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use fourfall::Limits;
use fourfall::paste::{Found, find};
use serde_json::json;

use crate::Result;

/// The largest replay as a code in UTF-16, with room for a link and line breaks round it.
const MAX_INPUT: usize = 12 << 20;

#[derive(clap::Args)]
pub struct Settings {
    /// A replay, or text with a replay's link or code in it; - for standard input
    file: PathBuf,
    /// Refuse a larger replay
    #[arg(long, default_value_t = Limits::default().bytes)]
    max_bytes: u32,
    /// Refuse a longer game, in ms
    #[arg(long, default_value_t = Limits::default().time)]
    max_time: u32,
}

pub fn run(Settings { file, max_bytes, max_time }: &Settings) -> Result<()> {
    let mut limits = Limits::default();
    (limits.bytes, limits.time) = (*max_bytes, *max_time);
    let (kind, message) = match read(file) {
        Ok(input) => match limits.verify(&replay_in(input)) {
            Ok(game) => return Ok(writeln!(stdout(), "{}", game.result_json())?),
            Err(error) => (error.kind().name(), error.to_string()),
        },
        Err(error) => ("unreadable", format!("{}: {error}", file.display())),
    };
    writeln!(stdout(), "{}", json!({ "error": kind, "message": message }))?;
    Err(message.into())
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut input = Vec::new();
    source.take(MAX_INPUT as u64 + 1).read_to_end(&mut input)?;
    Ok(input)
}

/// Input that holds no replay is left for the engine to judge.
fn replay_in(input: Vec<u8>) -> Vec<u8> {
    match find(&input) {
        Some(Found::Replay(replay)) if input.len() <= MAX_INPUT => replay,
        _ => input,
    }
}
