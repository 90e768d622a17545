//! Where a fumen begins and ends. It has no length or checksum, so its pages are walked to tell a wrapped line or
//! a `+` that became a space from the words that follow. The page's library then reads it.

use super::sextet;

/// A run of cells that are as on the page before.
const UNCHANGED: usize = 8;
/// A page's flags lie above its piece, facing and cell: rise, mirror, colour, then comment.
const COMMENT_FLAG: usize = 8 * 4 * 8;

/// A shortened link may come before the whole one.
const MAX_TRIES: usize = 8;

/// As `v115@…`, with nothing else in it: the first that is whole, or else the first.
pub(super) fn find(text: &str) -> Option<String> {
    let is_mark =
        |mark: &[u8]| matches!(mark, [kind, b'1', b'1', b'0'..=b'9', b'@'] if b"vmdVMD".contains(kind));
    let marks = text.as_bytes().windows(5).enumerate().filter(|(_, mark)| is_mark(mark)).take(MAX_TRIES);
    let fumens = marks.filter_map(|(at, _)| read(text.get(at + 1..at + 5)?, text.get(at + 5..)?));
    fumens.min_by_key(|&(is_whole, _)| !is_whole).map(|(_, fumen)| fumen)
}

fn read(version: &str, body: &str) -> Option<(bool, String)> {
    let cells = if version == "110@" { 220 } else { 240 };
    let readings = [false, true].map(|pluses| {
        let (letters, ends) = gather(body, pluses);
        let whole = page_ends(&letters, cells).filter(|end| ends.binary_search(end).is_ok()).last();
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

/// The count of letters after each page, for as long as they make pages.
fn page_ends(letters: &[u8], cells: usize) -> impl Iterator<Item = usize> {
    let (mut rest, mut repeats) = (letters, 0);
    let take = |rest: &mut &[u8], length: usize| {
        let digits = rest.split_off(..length)?.iter().rev();
        digits.copied().try_fold(0, |value, letter| Some(value * 64 + usize::from(sextet(letter)?)))
    };
    std::iter::from_fn(move || {
        let mut left = if repeats > 0 { 0 } else { cells };
        repeats = usize::saturating_sub(repeats, 1);
        while left > 0 {
            let run = take(&mut rest, 2).filter(|run| run / cells <= 2 * UNCHANGED)?;
            left = left.checked_sub(run % cells + 1)?;
            if run == UNCHANGED * cells + cells - 1 {
                repeats = take(&mut rest, 1)?;
            }
        }
        if take(&mut rest, 3)? / cells / COMMENT_FLAG % 2 == 1 {
            let length = take(&mut rest, 2)?;
            rest.split_off(..length.div_ceil(4) * 5)?;
        }
        Some(letters.len() - rest.len())
    })
}
