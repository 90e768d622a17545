//! `fourfall verify`.

use std::fs::File;
use std::io::{self, Read, Write, stdin, stdout};
use std::path::Path;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use serde_json::json;

use crate::Result;

/// The largest replay as a code, with room for a link and line breaks round it.
const MAX_INPUT: usize = 6 << 20;
const LINK_KEY: &str = "replay=";
/// A code that was cut short can end in stray bits, and should be reported as cut short.
const CODE: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub fn run(path: &Path) -> Result<()> {
    let (kind, message) = match read(path) {
        Ok(input) => match fourfall::verify(&decode(&input).unwrap_or(input)) {
            Ok(game) => return Ok(writeln!(stdout(), "{}", game.result_json())?),
            Err(error) => (error.kind().name(), error.to_string()),
        },
        Err(error) => ("unreadable", format!("{}: {error}", path.display())),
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

/// The replay in a link or a code. `None` for anything else, which is left for the engine to judge.
fn decode(input: &[u8]) -> Option<Vec<u8>> {
    let text = str::from_utf8(input).ok().filter(|_| input.len() <= MAX_INPUT)?;
    let text: String =
        text.chars().filter(|&letter| !letter.is_whitespace() && letter != '\u{feff}').collect();
    let code = match text.split_once('#') {
        Some((_, fragment)) => fragment.split('&').find_map(|part| part.strip_prefix(LINK_KEY))?,
        None => &text,
    };
    let code = code.trim_end_matches('=').as_bytes();
    // One letter over a multiple of four holds no whole byte.
    CODE.decode(&code[..code.len() - usize::from(code.len() % 4 == 1)]).ok()
}
