//! Where a fumen begins and ends. It has no length or checksum, so its pages are walked to tell a wrapped line or
//! a `+` that became a space from the words that follow. The page's library then reads it; the
//! solver needs only its first page, which is read here.

use super::sextet;
use super::wrapping::unescape_percents;
use crate::engine::field::{Block, Field};
use crate::engine::piece::{Cells, Facing, Piece, Point};
use crate::engine::rules::MODERN_SHAPES;

/// A page can be three letters long, and the page's library takes some kilobytes of memory for each.
pub(super) const MAX_PAGES: usize = 20_000;
/// A run of cells that are as on the page before.
const UNCHANGED: usize = 8;
/// A page's flags lie above its piece, facing and cell: rise, mirror, colour, then comment.
const COMMENT_FLAG: usize = 8 * 4 * 8;

/// A shortened link may come before the whole one.
const MAX_TRIES: usize = 8;

/// As `v115@…`, with nothing else in it: the first that is whole, or else the first.
pub(crate) fn find(text: &str) -> Option<String> {
    let is_mark =
        |mark: &[u8]| matches!(mark, [kind, b'1', b'1', b'0'..=b'9', b'@'] if b"vmdVMD".contains(kind));
    let marks = text.as_bytes().windows(5).enumerate().filter(|(_, mark)| is_mark(mark)).take(MAX_TRIES);
    let fumens = marks.filter_map(|(at, _)| read(text.get(at + 1..at + 5)?, text.get(at + 5..)?));
    fumens.min_by_key(|&(is_whole, _)| !is_whole).map(|(_, fumen)| fumen)
}

fn read(version: &str, body: &str) -> Option<(bool, String)> {
    let readings = [false, true].map(|pluses| {
        let (letters, ends) = gather(body, pluses);
        let page_ends = pages(&letters, cells_in(version)).map(|page| page.end);
        let whole = page_ends.filter(|end| ends.binary_search(end).is_ok()).last();
        (whole, letters.into_iter().take(whole.or(ends.first().copied()).unwrap_or(0)))
    });
    let (whole, letters) = readings.into_iter().max_by_key(|&(whole, _)| whole)?;
    Some((whole.is_some(), "v".chars().chain(version.chars()).chain(letters.map(char::from)).collect()))
}

/// The letters that could be the fumen's, and the counts of them at which it could end.
fn gather(body: &str, spaces_were_pluses: bool) -> (Vec<u8>, Vec<usize>) {
    let (mut letters, mut ends) = (Vec::new(), Vec::new());
    for (index, line) in body.split('\n').enumerate() {
        let line = if index > 0 { line.trim_start_matches([' ', '>']) } else { line };
        for letter in line.trim_end_matches(' ').bytes() {
            if sextet(letter).is_some() {
                letters.push(letter);
                continue;
            }
            ends.push(letters.len());
            match letter {
                b' ' if spaces_were_pluses => letters.push(b'+'),
                b' ' | b'?' => {}
                _ => return (letters, ends),
            }
        }
        ends.push(letters.len());
    }
    (letters, ends)
}

pub(super) fn has_too_many_pages(fumen: &str) -> bool {
    pages_of(fumen).nth(MAX_PAGES).is_some()
}

/// One page's letters, by their part.
struct Page<'a> {
    /// Runs of changed cells. A page that repeats the field before it has none.
    runs: &'a [u8],
    /// The piece, its facing, its cell and the flags, as one number.
    action: usize,
    comment: &'a [u8],
    /// The count of letters up to the page's end.
    end: usize,
}

/// The lowest digit comes first.
fn number(letters: &[u8]) -> Option<usize> {
    letters.iter().rev().try_fold(0, |value, &letter| Some(value * 64 + usize::from(sextet(letter)?)))
}

fn cells_in(version: &str) -> usize {
    if version.contains("110") { 220 } else { 240 }
}

/// The pages of a fumen as [`find`] gives it.
fn pages_of(fumen: &str) -> impl Iterator<Item = Page<'_>> {
    let (version, letters) = fumen.split_once('@').unwrap_or_default();
    pages(letters.as_bytes(), cells_in(version))
}

/// Walks the letters for as long as they make pages.
fn pages(letters: &[u8], cells: usize) -> impl Iterator<Item = Page<'_>> {
    let (mut rest, mut repeats) = (letters, 0);
    let take = |rest: &mut &[u8], length: usize| number(rest.split_off(..length)?);
    std::iter::from_fn(move || {
        let (start, mut run_count) = (rest, 0);
        let mut left = if repeats > 0 { 0 } else { cells };
        repeats = usize::saturating_sub(repeats, 1);
        while left > 0 {
            let run = take(&mut rest, 2).filter(|run| run / cells <= 2 * UNCHANGED)?;
            // Some programs write a cell too many, and other readers stop at the field's end. Any more than that
            // is a sign that these letters are the words after the fumen.
            left = (left + 1).checked_sub(run % cells + 1)?.saturating_sub(1);
            run_count += 1;
            if run == UNCHANGED * cells + cells - 1 {
                repeats = take(&mut rest, 1)?;
            }
        }
        let action = take(&mut rest, 3)?;
        let length = if action / cells / COMMENT_FLAG % 2 == 1 { take(&mut rest, 2)? } else { 0 };
        let comment = rest.split_off(..length.div_ceil(4) * 5)?;
        Some(Page { runs: &start[..2 * run_count], action, comment, end: letters.len() - rest.len() })
    })
}

/// What the solver needs of a fumen.
pub(crate) struct FirstPage {
    /// With the page's piece in it.
    pub(crate) field: Field,
    pub(crate) comment: String,
}

/// `None` if the page is damaged. `fumen` is as [`find`] gives it.
pub(crate) fn first_page(fumen: &str) -> Option<FirstPage> {
    let (page, cells) = (pages_of(fumen).next()?, cells_in(fumen.get(..4)?));
    // Cells run from the top left, and the last row lies under the floor.
    let point = |cell: usize| ((cell % 10) as i8, (cells / 10) as i8 - 2 - (cell / 10) as i8);
    let piece = |code: usize| Piece::ALL.get(code.checked_sub(1)?).copied();
    let runs = page.runs.chunks(2).filter_map(number);
    let codes = runs.flat_map(|run| std::iter::repeat_n(run / cells, run % cells + 1));
    let mut field = Field::new(10);
    for (code, (x, y)) in codes.zip((0..cells - 10).map(point)).filter(|&(code, _)| code != UNCHANGED) {
        field.set(
            x as usize,
            y as usize,
            piece(code.checked_sub(UNCHANGED)?).map_or(Block::Garbage, Block::Of),
        );
    }
    if let Some(piece) = piece(page.action % 8) {
        let placed = piece_cells(piece, page.action / 8 % 4, point(page.action / 32 % cells));
        placed.iter().all(|&(x, y)| (0..10).contains(&x) && y >= 0).then_some(())?;
        // A piece can be drawn over blocks, and a field takes one block a cell.
        for (x, y) in placed {
            if !field.filled(x, y) {
                field.set(x as usize, y as usize, Block::Of(piece));
            }
        }
    }
    // Five letters hold four of the 96 printable ones.
    let fours = page.comment.chunks(5).filter_map(number);
    let letters =
        fours.flat_map(|four| (0..4).map(move |at| char::from(b' ' + (four / 96usize.pow(at) % 96) as u8)));
    Some(FirstPage { field, comment: unescape_percents(letters.collect::<String>().trim()) })
}

/// A fumen counts facings from upside down, and draws an I, O, S or Z alike in both of its opposite facings.
fn piece_cells(piece: Piece, facing: usize, (x, y): Point) -> Cells {
    let turns = match (piece, facing % 2) {
        (Piece::O, _) | (Piece::I, 1) | (Piece::Z, 1) => 1,
        (Piece::I, _) => 0,
        (Piece::S, 1) => 3,
        (Piece::S | Piece::Z, _) => 2,
        _ => [2, 1, 0, 3][facing],
    };
    let spawned = MODERN_SHAPES.of(piece, Facing::North);
    let turned = (0..turns).fold(spawned, |cells, _| cells.map(|(dx, dy)| (dy, -dx)));
    turned.map(|(dx, dy)| (x + dx, y + dy))
}
