//! Boards and queues as people type them.

use super::dealer::Dealt;
use super::error::Error;
use super::field::{Block, Field, ROWS};
use super::piece::Piece;

const MAX_QUEUE: usize = 10_000;

/// White space, and the invisible marks that pasting brings along.
fn is_blank(letter: char) -> bool {
    matches!(letter, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{3000}' | '\u{feff}')
}

pub(crate) fn read_queue(text: &str) -> Result<Vec<Dealt>, Error> {
    let mut queue = Vec::<Dealt>::new();
    let mut after_piece = false;
    for letter in text.chars().filter(|&letter| !is_blank(letter) && letter != ',' && letter != '/') {
        let piece = Piece::from_letter(letter);
        match (piece, queue.last_mut()) {
            (Some(piece), _) => queue.push(Dealt::unturned(piece)),
            (None, Some(last)) if after_piece && matches!(letter, '0'..='3') => {
                last.turns = letter as u8 - b'0'
            }
            _ => {
                let place = queue.len() + 1;
                return Err(Error::invalid(format!(
                    "queue has \"{letter}\" at piece {place}; use I, L, O, Z, T, J or S, each with at most one digit from 0 to 3"
                )));
            }
        }
        after_piece = piece.is_some();
    }
    if queue.len() > MAX_QUEUE {
        return Err(Error::expected("queue", &"at most 10000 pieces", &queue.len()));
    }
    Ok(queue)
}

pub(crate) fn write_queue(queue: &[Dealt]) -> String {
    let mut text = String::new();
    for dealt in queue {
        text.push_str(dealt.piece.name());
        if dealt.turns > 0 {
            text.push(char::from(b'0' + dealt.turns));
        }
    }
    text
}

/// Rows end at a line break, a slash or a comma, or at a space once they are full.
fn split_rows(text: &str, width: usize) -> Vec<Vec<char>> {
    let mut rows = Vec::new();
    let mut row = Vec::new();
    let mut word = 0;
    for letter in text.chars().chain(['/']) {
        let hard_break = matches!(letter, '\n' | '\r' | '/' | ',');
        if !hard_break && !is_blank(letter) {
            row.push(letter);
            word += 1;
            continue;
        }
        // A word of over half a row is a row with a slip in it, not a group of cells.
        if !row.is_empty() && (hard_break || row.len() >= width || word > width / 2) {
            rows.push(std::mem::take(&mut row));
        }
        word = 0;
    }
    rows
}

/// Reads the bottom rows of a field, top first.
pub(crate) fn read_board(text: &str, width: u8) -> Result<Field, Error> {
    let rows = split_rows(text, width.into());
    if rows.len() > ROWS {
        return Err(Error::expected("board", &"at most 40 rows", &rows.len()));
    }
    let mut field = Field::new(width);
    for (index, row) in rows.iter().enumerate() {
        let y = rows.len() - 1 - index;
        let fault =
            |what: std::fmt::Arguments| Err(Error::invalid(format!("board row {} {what}", index + 1)));
        for (x, &letter) in row.iter().enumerate() {
            let block = match (letter, Piece::from_letter(letter)) {
                ('.' | '_', _) => continue,
                ('#' | 'X' | 'x', _) => Block::Garbage,
                (_, Some(piece)) => Block::Of(piece),
                _ => {
                    return fault(format_args!(
                        "has \"{letter}\"; use . or _ for empty, and X, # or a piece's letter for filled"
                    ));
                }
            };
            if x < width.into() {
                field.set(x, y, block);
            }
        }
        if row.len() != width.into() {
            return fault(format_args!("has {} cells, and needs {}", row.len(), usize::from(width)));
        }
        if field.is_full(y) {
            return fault(format_args!("is full; leave at least one cell empty"));
        }
    }
    Ok(field)
}

pub(crate) fn write_board(field: &Field) -> String {
    let mut text = String::new();
    for y in (0..field.height()).rev() {
        for x in 0..field.width().into() {
            text.push(b".ILOZTJS#"[usize::from(field.code(x, y))].into());
        }
        if y > 0 {
            text.push('/');
        }
    }
    text
}
