//! A board that is drawn in the text.

use crate::engine::notation::{is_drawn, plain_board};

/// Fewer cells than this in a line could be a word or a number.
const LEAST_CELLS: usize = 8;
/// A board has no mark to find it by, so it is looked for in only so many of a text's first letters.
const MAX_LETTERS: usize = 250_000;

/// Chat's names for the coloured squares.
const SQUARES: [(&str, &str); 9] = [
    (":black_large_square:", "⬛"),
    (":white_large_square:", "⬜"),
    (":red_square:", "🟥"),
    (":blue_square:", "🟦"),
    (":orange_square:", "🟧"),
    (":yellow_square:", "🟨"),
    (":green_square:", "🟩"),
    (":purple_square:", "🟪"),
    (":brown_square:", "🟫"),
];

/// The longest run of lines that look like rows. One with a slip in it is kept, for the engine to name.
pub(super) fn find(text: &str) -> Option<String> {
    let text = text.char_indices().nth(MAX_LETTERS).map_or(text, |(end, _)| &text[..end]);
    let text = SQUARES.iter().fold(text.to_owned(), |text, (name, square)| text.replace(name, square));
    let text = plain_board(&text, 10);
    let lines: Vec<_> = text.split('\n').map(|line| line.trim_matches([' ', '>', '`', '*', '"'])).collect();
    let is_row = |line: &&str| {
        let cells = line.chars().filter(|letter| !" /,".contains(*letter));
        cells.clone().count() >= LEAST_CELLS && cells.clone().all(is_drawn)
    };
    let is_stack = |rows: &&[&str]| {
        let cells = || rows.iter().flat_map(|row| row.chars()).filter(|&letter| is_drawn(letter));
        cells().any(|cell| cell == '.' || cell == '_') && cells().any(|cell| cell != '.' && cell != '_')
    };
    let rows = lines.split(|line| !is_row(line)).filter(is_stack).max_by_key(|rows| rows.len())?;
    Some(rows.join("\n"))
}
