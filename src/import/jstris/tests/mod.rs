mod codes;
mod games;
mod writer;

use serde_json::Value;

use self::writer::Stream;
use crate::import::{ImportedGame, Refusal, import};

const SPRINT_40: u32 = 1;
const SPRINT_20: u32 = 2;
const CHEESE_10: u32 = 3 << 16 | 1;
const ENDLESS_CHEESE: u32 = 3 << 16 | 100;

fn imported(text: &str) -> Result<ImportedGame, Refusal> {
    Ok(import(text.as_bytes())?.games.remove(0))
}

fn refusal(text: &str) -> Refusal {
    imported(text).unwrap_err()
}

/// A sprint of one piece, with these changes to its settings.
fn one_piece(changes: Value) -> String {
    Stream::default().press(&[writer::DROP]).json("abc", SPRINT_40, changes)
}
