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

/// A Chinese or Japanese keyboard types ASCII's letters and signs in full width.
pub(crate) fn half_width(letter: char) -> char {
    if matches!(letter, '！'..='～') { char::from((u32::from(letter) - 0xfee0) as u8) } else { letter }
}

pub(crate) fn read_queue(text: &str) -> Result<Vec<Dealt>, Error> {
    let mut queue = Vec::<Dealt>::new();
    let mut after_piece = false;
    for letter in
        text.chars().map(half_width).filter(|&letter| !is_blank(letter) && letter != ',' && letter != '/')
    {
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
        return Err(Error::invalid(format!("queue must be at most {MAX_QUEUE} pieces, not {}", queue.len())));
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

/// A board as people draw it, in the letters that [`read_cell`] knows, and without its frame.
pub(crate) fn plain_board(text: &str, width: usize) -> String {
    let is_wall = |letter| matches!(letter, '|' | '│' | '┃' | '║');
    // Either square can be the background. Beside black ones, the white are garbage.
    let white = if text.chars().any(|letter| letter == '⬛') { '#' } else { '.' };
    let text: String = text.replace("\r\n", "\n").replace('\r', "\n").chars().map(half_width).collect();
    let mut plain = String::new();
    let mut lines = text.split_inclusive(['\n']);
    while let Some(line) = lines.next() {
        let is_frame = |letter| {
            matches!(letter, '-' | '+' | '=' | '>' | '─'..='╿') || is_wall(letter) || is_blank(letter)
        };
        // Over a row that has dashes for its empty cells, a line of them is a row too.
        let is_row = line.chars().filter(|&letter| letter == '-').count() == width
            && !line.contains(['+'])
            && lines.clone().next().is_some_and(|below| below.contains(['-']));
        if !is_row && line.chars().all(is_frame) && line.chars().any(|letter| !is_blank(letter)) {
            continue;
        }
        let walled = line.split(is_wall).nth(1).is_some_and(|cells| cells.chars().count() == width);
        let mut inside = false;
        for letter in line.chars() {
            inside ^= is_wall(letter);
            plain.push(match letter {
                ' ' if walled && inside => '.',
                '0' | '-' | '·' | '□' | '⬛' => '.',
                '1' | 'G' | 'g' | '■' | '█' | '🟫' => '#',
                '⬜' => white,
                '🟥'..='🟪' => b"ZJLOST"[letter as usize - '🟥' as usize].into(),
                _ if is_wall(letter) || letter == '\u{fe0f}' => continue,
                _ => letter,
            });
        }
    }
    plain
}

/// Whether it stands for a cell of a [plain](plain_board) board.
pub(crate) fn is_drawn(letter: char) -> bool {
    read_cell(letter, 0).is_ok()
}

/// Reads the bottom rows of a field, top first. A row ends at a line break, a slash or a comma, or at a
/// space once it is full.
pub(crate) fn read_board(text: &str, width: u8) -> Result<Field, Error> {
    read_rows(text, width, false)
}

/// As [`read_board`], for a caller that may have a use for full rows.
pub(crate) fn read_rows(text: &str, width: u8, may_be_full: bool) -> Result<Field, Error> {
    let mut field = Field::new(width);
    let width = usize::from(width);
    let (mut row, mut cells, mut word) = (1, 0, 0);
    let is_plain = text.bytes().all(|byte| b"ILOZTJSXiloztjsx#._/, \t\r\n".contains(&byte));
    let text = if is_plain { text.into() } else { plain_board(text, width) };
    let mut letters = text.chars();
    loop {
        let next = letters.next();
        let letter = next.unwrap_or('/');
        let hard_break = matches!(letter, '\n' | '\r' | '/' | ',');
        if hard_break || is_blank(letter) {
            // A word of over half a row is a row with a slip in it, not a group of cells.
            if cells > 0 && (hard_break || cells >= width || word > width / 2) {
                check_row(&field, row, cells, may_be_full)?;
                (row, cells) = (row + 1, 0);
            }
            word = 0;
        } else {
            if cells == 0 {
                field.lift();
            }
            if let Some(block) = read_cell(letter, row)?
                && cells < width
            {
                field.set(cells, 0, block);
            }
            (cells, word) = (cells + 1, word + 1);
        }
        if next.is_none() {
            return Ok(field);
        }
    }
}

fn read_cell(letter: char, row: usize) -> Result<Option<Block>, Error> {
    match (letter, Piece::from_letter(letter)) {
        ('.' | '_', _) => Ok(None),
        ('#' | 'X' | 'x', _) => Ok(Some(Block::Garbage)),
        (_, Some(piece)) => Ok(Some(Block::Of(piece))),
        _ => Err(Error::invalid(format!(
            "board row {row} has \"{letter}\"; use . or _ for empty, and X, # or a piece's letter for filled"
        ))),
    }
}

/// Checks the row just read, which is the field's lowest so far.
fn check_row(field: &Field, row: usize, cells: usize, may_be_full: bool) -> Result<(), Error> {
    let fault = if row > ROWS {
        format!("board must be at most {ROWS} rows")
    } else if cells != usize::from(field.width()) {
        format!("board row {row} has {cells} cells, and needs {}", field.width())
    } else if field.is_full(0) && !may_be_full {
        format!("board row {row} is full; leave at least one cell empty")
    } else {
        return Ok(());
    };
    Err(Error::invalid(fault))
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
