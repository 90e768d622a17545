//! Reading a file or standard input.

use std::fs::File;
use std::io::{self, Read, Write, stdin, stdout};
use std::path::Path;

use fourfall::import::not_yet_imported;
use fourfall::paste::{Found, decode, find};
use serde_json::json;

use crate::Result;

/// The largest replay as a code in UTF-16, with room for a link and line breaks round it.
const MAX_INPUT: usize = 12 << 20;

/// `-` is standard input. It stops one byte past `limit`.
fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(path)?) };
    let mut input = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut input)?;
    Ok(input)
}

/// Refuses a file that is past the limit, since a part of it would give a wrong answer.
pub fn read_text(path: &Path) -> Result<String> {
    match read(path, MAX_INPUT) {
        Ok(input) if input.len() <= MAX_INPUT => Ok(decode(&input)),
        Ok(_) => Err(format!("{} is too large: the limit is {} MiB", path.display(), MAX_INPUT >> 20).into()),
        Err(error) => Err(format!("{}: {error}", path.display()).into()),
    }
}

/// Prints the JSON that `answer` gives for the replay in a file, or the error as JSON.
pub fn answer_replay(
    file: &Path,
    answer: impl FnOnce(&[u8]) -> std::result::Result<String, fourfall::Error>,
) -> Result<()> {
    answer_file(file, MAX_INPUT, |input| answer(&replay_in(input)?))
}

/// Prints the JSON that `answer` gives for a file's bytes, or the error as JSON.
pub fn answer_file(
    file: &Path,
    limit: usize,
    answer: impl FnOnce(Vec<u8>) -> std::result::Result<String, fourfall::Error>,
) -> Result<()> {
    let (kind, message) = match read(file, limit).map(answer) {
        Ok(Ok(json)) => return Ok(writeln!(stdout(), "{json}")?),
        Ok(Err(error)) => (error.kind().name(), error.to_string()),
        Err(error) => ("unreadable", format!("{}: {error}", file.display())),
    };
    writeln!(stdout(), "{}", json!({ "error": kind, "message": message }))?;
    Err(message.into())
}

/// Input that holds no replay is left for the engine to judge.
fn replay_in(input: Vec<u8>) -> std::result::Result<Vec<u8>, fourfall::Error> {
    match find(&input) {
        Some(Found::Replay(replay)) if input.len() <= MAX_INPUT => Ok(replay),
        Some(Found::Foreign) => Err(not_yet_imported()),
        _ => Ok(input),
    }
}
