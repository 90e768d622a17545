//! The solver's board as people keep it: drawn, as a fumen, or in a field file of solution-finder's.

use crate::bot::board::WIDTH;
use crate::engine::error::Error;
use crate::engine::field::Field;
use crate::engine::notation::{is_drawn, plain_board, read_rows};
use crate::paste::fumen;
use crate::paste::wrapping::plain;

/// Returns the field, and the count of rows to clear if the text states one.
pub(super) fn read(text: &str) -> Result<(Field, Option<u32>), Error> {
    // Only text that is not a whole drawing is searched for comments, since `#` is a block in a drawing.
    if let Ok(field) = read_rows(text, WIDTH as u8, true) {
        return Ok((field, None));
    }
    let text = plain(text);
    // A spreadsheet quotes a cell, and pads a line with separators.
    let lines = text.lines().map(|line| line.trim_end_matches([',', ';', ' ']).trim_matches(['"', '\'']));
    let mut lines: Vec<_> = lines.map(without_comment).filter(|line| !line.trim().is_empty()).collect();
    if let Some(found) = fumen::find(&lines.join("\n")) {
        let page = fumen::first_page(&found).ok_or_else(|| Error::invalid("board is a damaged fumen"))?;
        return Ok((page.field, lines_in_comment(&page.comment)));
    }
    let stated = lines.iter().position(|line| !line.starts_with('#')).and_then(|at| {
        let height = Some(lines[at].trim()).filter(|digits| digits.len() <= 2)?.parse().ok()?;
        // Above the height, a line of `#` is a rule, and not a full row.
        lines.drain(..=at);
        Some(height)
    });
    // In a field file that draws its blocks otherwise, `#` can only begin a comment.
    if stated.is_some() && lines.iter().any(|line| line.contains(['X', 'x']) && !line.contains('#')) {
        lines = lines.iter().map(|line| line.split_once('#').map_or(*line, |(row, _)| row)).collect();
    }
    Ok((read_rows(&lines.join("\n"), WIDTH as u8, true)?, stated))
}

/// `#` begins a comment in solution-finder's files, and is a block in our drawings. It is a comment's if whole rows
/// come before it, and what follows looks like no row. A row with a slip in it stays, to be named as wrong.
fn without_comment(line: &str) -> &str {
    let cells = |text: &str| plain_board(text, WIDTH).chars().filter(|&letter| is_drawn(letter)).count();
    let begins_comment = |at: &usize| {
        let (before, rest) = line.split_at(*at);
        let is_between_rows =
            cells(before) % WIDTH == 0 || before.trim().parse::<u8>().is_ok() || before.contains('@');
        let letters = rest.chars().filter(|letter| !" /,|".contains(*letter)).count();
        let is_spaced_off =
            rest.starts_with("# ") && rest.split_whitespace().any(|word| word.chars().count() > 1);
        let is_row_left_out = cells(rest) == WIDTH + 1 && rest.matches('#').count() == 1;
        is_between_rows
            && (is_spaced_off || is_row_left_out || letters < WIDTH / 2 || 4 * cells(rest) < 3 * letters)
    };
    let mut marks = line.match_indices('#').map(|(at, _)| at).take(MAX_MARKS);
    marks.find(begins_comment).map_or(line, |at| &line[..at])
}

/// A line can hold six rows of blocks before its comment.
const MAX_MARKS: usize = 6 * WIDTH + 1;

/// solution-finder reads a page's comment as its options: the height comes first, or after `-c`.
fn lines_in_comment(comment: &str) -> Option<u32> {
    let words = || comment.split_whitespace();
    let named = words().skip_while(|word| !["-c", "--clear-line"].contains(word)).nth(1);
    named.or(words().next())?.parse().ok()
}
